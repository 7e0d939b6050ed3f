import type { Socket } from 'node:net'
import { createSecureContext, getCACertificates } from 'node:tls'
import { Agent, buildConnector, type Dispatcher } from 'undici'
import { AppError } from '@contract/failure'
import { cancelled } from './errors'
import { authority, isProxyRefusal, tunnel } from './proxy'

const connectTimeout = 8_000

/** Errors from before a request was written, whatever their code. */
const connectErrors = new WeakSet<object>()

/**
 * One connection pool for the service and its media hosts, through the system's proxy and trusting its certificates.
 * `resolveProxy` answers as a PAC script does: `PROXY host:port; DIRECT`. It is asked for each new connection.
 */
export function createDispatcher({
  resolveProxy,
}: {
  resolveProxy: (url: string) => Promise<string>
}): Dispatcher {
  let connector: buildConnector.connector | undefined

  // Reading the system's certificates is slow, so it waits for the first connection.
  const direct: buildConnector.connector = (target, done) => {
    connector ??= buildConnector({
      secureContext: createSecureContext({
        ca: [...getCACertificates('default'), ...getCACertificates('system')],
      }),
      timeout: connectTimeout,
      // Media hosts limit speed by the connection, so transfers must not share one.
      allowH2: false,
    })
    connector(target, done)
  }

  const open = (target: buildConnector.Options): Promise<Socket> =>
    new Promise((resolve, reject) =>
      direct(target, (error, socket) => (error ? reject(error) : resolve(socket))),
    )

  async function openBy(route: string, target: buildConnector.Options): Promise<Socket> {
    if (/^DIRECT$/i.test(route)) return open(target)
    const httpSocket = await tunnel(route, target, { open, timeout: connectTimeout })
    return target.protocol === 'https:' ? open({ ...target, httpSocket }) : httpSocket
  }

  async function connect(target: buildConnector.Options): Promise<Socket> {
    const answer = await resolveProxy(`${target.protocol}//${authority(target)}/`)
    const routes = answer.split(';').map((route) => route.trim())
    let failure: unknown
    for (const route of answer.trim() ? routes.filter(Boolean) : ['DIRECT']) {
      try {
        return await openBy(route, target)
      } catch (error) {
        // A proxy that answered and refused says more than a route that is down.
        if (!isProxyRefusal(failure)) failure = error
      }
    }
    throw failure
  }

  return new Agent({
    allowH2: false,
    connect: (target, done) => {
      connect(target).then(
        (socket) => done(null, socket),
        (cause: unknown) => {
          const error = cause instanceof Error ? cause : new Error(String(cause))
          connectErrors.add(error)
          done(error, null)
        },
      )
    },
  })
}

const certificateCode = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|^INVALID_(CA|PURPOSE)$|^HOSTNAME_MISMATCH$/
const connectCode = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)(UNREACH|DOWN)|UND_ERR_CONNECT_TIMEOUT)$/

/**
 * What an error from a request or its body means to the user: `cancelled`, `untrusted_certificate`, `unreachable`
 * (nothing was sent) or `no_reply` (it may have arrived). An `AppError` passes through.
 */
export function networkFailure(error: unknown): AppError {
  if (error instanceof AppError) return error
  const { name, code } = Object(error) as { name?: string; code?: unknown }
  const reason = typeof code === 'string' ? code : (name ?? '')
  if (name === 'AbortError') return cancelled()
  if (certificateCode.test(reason))
    return new AppError(
      'untrusted_certificate',
      'This computer does not trust the server’s security certificate. Check its date and time; on a company network, ask your IT team.',
      { reason },
    )
  if (connectErrors.has(error as object) || connectCode.test(reason))
    return new AppError(
      'unreachable',
      'The service cannot be reached. Check your connection and its address.',
      {
        reason,
      },
    )
  return new AppError('no_reply', 'The connection went quiet before the answer arrived. Try again.', {
    reason,
    timedOut: /TIME/i.test(reason),
  })
}

import { Socket } from 'node:net'
import { createSecureContext, getCACertificates } from 'node:tls'
import { Agent, buildConnector, Client, type Dispatcher } from 'undici'
import { AppError } from '@contract/failure'
import { cancelled } from './errors'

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
    const [kind = '', proxy] = route.split(/\s+/)
    if (/^DIRECT$/i.test(kind)) return open(target)
    if (!/^(PROXY|HTTPS?)$/i.test(kind))
      throw proxyTrouble(
        `Swipekeep cannot use a ${kind} proxy. Choose an HTTP proxy in your network settings.`,
      )
    const origin = `${/^HTTPS$/i.test(kind) ? 'https' : 'http'}://${proxy}`
    const httpSocket = await tunnel(
      new Client(origin, { connect: direct, headersTimeout: connectTimeout }),
      target,
    )
    return target.protocol === 'https:' ? open({ ...target, httpSocket }) : httpSocket
  }

  async function connect(target: buildConnector.Options): Promise<Socket> {
    const answer = await resolveProxy(`${target.protocol}//${authority(target)}/`)
    const routes = answer.split(';').map((route) => route.trim())
    let firstError: unknown
    for (const route of answer.trim() ? routes.filter(Boolean) : ['DIRECT']) {
      try {
        return await openBy(route, target)
      } catch (error) {
        firstError ??= error
      }
    }
    throw firstError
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

function authority({ hostname, port, protocol }: buildConnector.Options): string {
  return `${hostname.includes(':') ? `[${hostname}]` : hostname}:${port || (protocol === 'https:' ? 443 : 80)}`
}

async function tunnel(proxy: Client, target: buildConnector.Options): Promise<Socket> {
  try {
    const path = authority(target)
    const { statusCode, socket } = await proxy.connect({ path, headers: { host: path } })
    if (statusCode === 200 && socket instanceof Socket) return socket
    socket.on('error', () => undefined).destroy()
    throw proxyTrouble(
      statusCode === 407
        ? 'Your network’s proxy wants a sign-in, which Swipekeep cannot give. Ask your IT team to let it through.'
        : `Your network’s proxy did not connect to ${target.hostname}. Try again, or ask your IT team to allow it.`,
    )
  } finally {
    void proxy.close()
  }
}

const proxyTrouble = (message: string): AppError => new AppError('unreachable', message, { proxy: true })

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

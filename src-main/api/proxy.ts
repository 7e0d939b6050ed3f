import { once } from 'node:events'
import { Socket } from 'node:net'
import { Client, type buildConnector } from 'undici'
import { AppError, failedWith } from '@contract/failure'

type Target = buildConnector.Options

interface Dialling {
  /** Connects straight to a host. */
  open: (target: Target) => Promise<Socket>
  timeout: number
}

const portOf = ({ port, protocol }: Target): number => Number(port) || (protocol === 'https:' ? 443 : 80)

export function authority(target: Target): string {
  return `${target.hostname.includes(':') ? `[${target.hostname}]` : target.hostname}:${portOf(target)}`
}

const refusal = (message: string): AppError =>
  new AppError('unreachable', message, { proxy: true, refused: true })
const wantsSignIn = (): AppError =>
  refusal(
    'Your network’s proxy wants a sign-in, which Swipekeep cannot give. Ask your IT team to let it through.',
  )
const barred = ({ hostname }: Target): AppError =>
  refusal(`Your network’s proxy did not connect to ${hostname}. Try again, or ask your IT team to allow it.`)

export function isProxyRefusal(error: unknown): boolean {
  return failedWith(error, 'unreachable') && error.details.refused === true
}

async function throughHttp(origin: string, target: Target, { open, timeout }: Dialling): Promise<Socket> {
  const proxy = new Client(origin, {
    connect: (own, done) => {
      open(own).then(
        (socket) => done(null, socket),
        (error: unknown) => done(error as Error, null),
      )
    },
    headersTimeout: timeout,
  })
  try {
    const path = authority(target)
    const { statusCode, socket } = await proxy.connect({ path, headers: { host: path } })
    if (statusCode === 200 && socket instanceof Socket) return socket
    socket.on('error', () => undefined).destroy()
    throw statusCode === 407 ? wantsSignIn() : barred(target)
  } finally {
    void proxy.close()
  }
}

/** RFC 1928 with no sign-in. The proxy looks the host up. undici's SOCKS agent cannot be one route among others. */
async function throughSocks(address: string, target: Target, { open, timeout }: Dialling): Promise<Socket> {
  const { hostname, port } = new URL(`socks5://${address}`)
  const socket = await open({ protocol: 'http:', hostname: hostname.replace(/^\[|\]$/g, ''), port })
  const signal = AbortSignal.timeout(timeout)

  async function read(length: number): Promise<Buffer> {
    for (;;) {
      const bytes = socket.read(length) as Buffer | null
      if (bytes?.length === length) return bytes
      if (bytes ?? !socket.readable) throw new Error('The proxy hung up.')
      await once(socket, 'readable', { signal })
    }
  }

  const hungUp = (): void => void socket.destroy(new Error('The proxy hung up.'))
  try {
    socket.once('end', hungUp).write(Buffer.of(5, 1, 0))
    if ((await read(2))[1] !== 0) throw wantsSignIn()
    const [host, onward] = [Buffer.from(target.hostname), portOf(target)]
    socket.write(Buffer.of(5, 1, 0, 3, host.length, ...host, onward >> 8, onward & 255))
    const [, outcome, , addressKind, nameLength = 0] = await read(5)
    if (outcome !== 0) throw barred(target)
    // The rest of the address that it connected from, and the port.
    await read((addressKind === 1 ? 3 : addressKind === 4 ? 15 : nameLength) + 2)
    return socket.off('end', hungUp)
  } catch (error) {
    socket.on('error', () => undefined).destroy()
    throw error
  }
}

/** A line to the target through one route of a PAC answer, such as `PROXY host:port`. A failure names the proxy. */
export async function tunnel(route: string, target: Target, dialling: Dialling): Promise<Socket> {
  const [kind = '', address = ''] = route.split(/\s+/)
  try {
    if (/^SOCKS5$/i.test(kind)) return await throughSocks(address, target, dialling)
    if (/^(PROXY|HTTPS?)$/i.test(kind))
      return await throughHttp(`${/^HTTPS$/i.test(kind) ? 'https' : 'http'}://${address}`, target, dialling)
  } catch (error) {
    if (error instanceof AppError) throw error
    throw new AppError(
      'unreachable',
      'Your network’s proxy cannot be reached. Check your connection, or the proxy in your network settings.',
      { proxy: true, reason: (error as NodeJS.ErrnoException).code },
    )
  }
  throw refusal(
    `Swipekeep cannot use a ${kind.replace(/^SOCKS4?$/i, 'SOCKS 4')} proxy. Choose an HTTP or SOCKS 5 proxy in your network settings.`,
  )
}

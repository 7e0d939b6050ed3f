import { AppError } from '../failure'

const publicAddress = 'https://api.brandsearch.co'

/** Only a key that the public service issued is ever offered that service's address. */
export function defaultAddress(key: string): string | undefined {
  return key.trim().startsWith('bsk_') ? publicAddress : undefined
}

export function isLoopback(url: string | URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(url)?.hostname ?? '')
}

/** The service's address as it is stored and called: with a scheme, and with no trailing slash or `/v1`. */
export function normaliseAddress(text: string): string {
  // Text copied from a web page can carry characters of no width.
  const typed = text.replace(/\p{Cf}/gu, '').trim()
  if (!typed) throw invalid('Enter the address of the service.')
  const scheme = typed.includes('://') ? '' : isLoopback(`http://${typed}`) ? 'http://' : 'https://'
  const url = /\s/.test(typed) ? null : URL.parse(scheme + typed)
  if (!url || !/^https?:$/.test(url.protocol))
    throw invalid(`That is not a web address. It should look like ${publicAddress}.`)
  if (url.hostname.startsWith('bsk_')) throw invalid('That looks like your key. Enter the address here.')
  if (url.username || url.password) throw invalid('Leave the name and password out of the address.')
  if (url.protocol === 'http:' && !isLoopback(url))
    throw invalid('Start the address with https://, or your key would travel unencrypted.')
  const path = url.pathname.split('/').filter(Boolean)
  const version = path.findLastIndex((segment) => segment.toLowerCase() === 'v1')
  return [url.origin, ...(version < 0 ? path : path.slice(0, version))].join('/')
}

function invalid(message: string): AppError {
  return new AppError('invalid_input', message)
}

import type { Failure, FailureCode } from '@contract/failure'
import { signal } from '../core/signal'

/** Why a job's paging stands still. It goes on by itself. */
export interface Wait {
  /** Ready to show. */
  message: string
  retryAt: number
  /** Set when the requests are used up. */
  resetsAt?: number
  /** A page could not be kept, so another is not worth a request until the disk has room. */
  needsRoom?: boolean
}

/** By job. */
export const jobWaits = signal<Record<string, Wait>>('jobWaits')

/** Trying again costs no request while one of these lasts. */
const passing: FailureCode[] = [
  'not_connected',
  'untrusted_certificate',
  'rate_limited',
  'service_unavailable',
  'library_unavailable',
  'library_read_only',
  'cancelled',
]
/** Each try may cost one. */
const doubtful: FailureCode[] = ['no_reply', 'internal_error', 'bad_reply']
const maxDoubtfulTries = 4
/** A plan can be raised before its quota resets. */
const longestWait = 15 * 60_000

/** How to wait out a failure after so many others in a row, or nothing where waiting would not help. */
export function waitAfter(
  { code, message, details }: Failure,
  setbacks: number,
  now: number,
): Wait | undefined {
  if (code === 'quota_exceeded') {
    const resetsAt = typeof details.resetsAt === 'number' ? details.resetsAt : undefined
    return {
      message: 'Your requests are used up. The rest of the list is fetched after the reset.',
      retryAt: Math.max(now + 60_000, Math.min(resetsAt ?? Infinity, now + longestWait)),
      resetsAt,
    }
  }
  const retryAt = now + Math.min(60_000, 1000 * 2 ** setbacks)
  if (code === 'disk_full') return { message, retryAt, needsRoom: true }
  if (code === 'unreachable' && !details.proxy)
    return { message: 'You’re offline. This goes on by itself when the connection is back.', retryAt }
  if (code === 'invalid_api_key' || code === 'revoked_api_key')
    return {
      message: 'The service refuses your key. Enter a new one in Settings, and this goes on.',
      retryAt,
    }
  const isWorthIt =
    code === 'unreachable' ||
    passing.includes(code) ||
    (doubtful.includes(code) && setbacks < maxDoubtfulTries)
  return isWorthIt ? { message, retryAt } : undefined
}

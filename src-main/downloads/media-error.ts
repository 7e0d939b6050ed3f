/**
 * `expired` and `missing` condemn the link, `refused` the file. `broken` is worth another attempt, and `busy` and
 * `interrupted` do not count as one.
 */
type Fault = 'expired' | 'missing' | 'refused' | 'broken' | 'busy' | 'interrupted'

/** Why a transfer ended without a file. The message is ready to show. */
export class MediaError extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
    /** Milliseconds that the host asked for. */
    readonly retryAfter = 0,
  ) {
    super(message)
  }
}

export function faulted(error: unknown, ...faults: Fault[]): error is MediaError {
  return error instanceof MediaError && faults.includes(error.fault)
}

export const interruption = new MediaError('interrupted', 'The download was interrupted.')

import type { ServiceErrorCode } from '@contract/failure'

/** Thrown anywhere in a request, and sent as the error envelope. */
export class Refusal extends Error {
  constructor(
    readonly code: ServiceErrorCode,
    message: string,
    readonly details: Record<string, unknown> = {},
    /** In seconds. */
    readonly retryAfter?: number,
  ) {
    super(message)
  }
}

export function invalidParameter(parameter: string, message: string): Refusal {
  return new Refusal('invalid_parameter', `Invalid ${parameter}: ${message}`, { parameter })
}

export function invalidBody(field: string, message: string): Refusal {
  return new Refusal('validation_error', message, { errors: [{ field, message }] })
}

export function rateLimited(window: string, seconds: number): Refusal {
  return new Refusal('rate_limited', 'Rate limit exceeded.', { retry_after: seconds, window }, seconds)
}

/** Every error code of the service, with its HTTP status. */
export const serviceErrors = {
  invalid_parameter: 400,
  validation_error: 400,
  ad_media_not_video: 400,
  invalid_api_key: 401,
  revoked_api_key: 401,
  insufficient_ai_credits: 402,
  swipe_not_provisioned: 403,
  swipe_folder_forbidden: 403,
  brand_not_found: 404,
  facet_not_found: 404,
  ad_not_found: 404,
  ad_media_unavailable: 404,
  ai_analysis_not_found: 404,
  transcript_not_found: 404,
  ai_credits_not_provisioned: 404,
  user_not_found: 404,
  swipe_folder_not_found: 404,
  swipe_board_not_found: 404,
  swipe_folder_name_taken: 409,
  rate_limited: 429,
  quota_exceeded: 429,
  swipe_folder_quota_exceeded: 429,
  swipe_item_quota_exceeded: 429,
  internal_error: 500,
  service_unavailable: 503,
} as const

export type ServiceErrorCode = keyof typeof serviceErrors

export type FailureCode =
  | ServiceErrorCode
  /** No key has been entered. */
  | 'not_connected'
  | 'unreachable'
  /** The request went out and no answer came, so it may have taken effect. */
  | 'no_reply'
  | 'untrusted_certificate'
  /** The address answered, but not as the service does. */
  | 'bad_reply'
  /** A refusal whose code is not in the specification. */
  | 'refused'
  /** Work that starts by itself has reached the share of the quota that it leaves to the user. */
  | 'quota_reserved'
  | 'cancelled'
  | 'invalid_input'
  | 'too_large'
  | 'library_unavailable'
  | 'library_read_only'
  | 'disk_full'
  | 'download_failed'
  | 'unexpected'

/** A failure as plain data: an Error loses its fields when it crosses a process or worker boundary. */
export interface Failure {
  code: FailureCode
  /** What happened and what to do about it, ready to show. */
  message: string
  details: Record<string, unknown>
}

export class AppError extends Error implements Failure {
  constructor(
    readonly code: FailureCode,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message)
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof AppError) return { code: error.code, message: error.message, details: error.details }
  return { code: 'unexpected', message: error instanceof Error ? error.message : String(error), details: {} }
}

export function failedWith(error: unknown, ...codes: FailureCode[]): error is AppError {
  return error instanceof AppError && codes.includes(error.code)
}

export type Outcome<Value> = { ok: true; value: Value } | { ok: false; error: Failure }

export async function settle<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, error: toFailure(error) }
  }
}

export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value
  throw new AppError(outcome.error.code, outcome.error.message, outcome.error.details)
}

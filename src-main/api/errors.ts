import { AppError, serviceErrors, type FailureCode, type ServiceErrorCode } from '@contract/failure'
import { wireError } from '@contract/wire'

const messages: Record<ServiceErrorCode, string> = {
  invalid_parameter: 'The service did not accept one of the values. Change it and try again.',
  validation_error: 'The service did not accept this request. Change what you entered and try again.',
  ad_media_not_video: 'This ad has no video. Keep its picture instead.',
  invalid_api_key: 'The service does not know this key. Check that you copied all of it.',
  revoked_api_key: 'This key has been revoked. Create a new one in the web app, and connect with that.',
  insufficient_ai_credits:
    'There are not enough AI credits left, so none were spent. Add more in the web app.',
  swipe_not_provisioned: 'This account has no folders on the service. Your folders stay on this computer.',
  swipe_folder_forbidden: 'You are not allowed to make this change to the folder. Ask its owner.',
  brand_not_found: 'The service does not list this brand. Try its name or another of its domains.',
  facet_not_found: 'The service does not offer this list of choices. Type the value instead.',
  ad_not_found: 'The service does not list this ad. Check the link, or search for its brand.',
  ad_media_unavailable: 'The service does not have this picture or video yet. Try again later.',
  ai_analysis_not_found: 'This ad has not been analysed yet.',
  transcript_not_found: 'This video has no transcript yet.',
  ai_credits_not_provisioned: 'This account has no AI credits. You can add them in the web app.',
  user_not_found: 'The account behind this key no longer exists. Connect with another key.',
  swipe_folder_not_found: 'This folder has been deleted on the service, or is no longer shared with you.',
  swipe_board_not_found: 'Your account has no such board. Check its link, and that the board is your own.',
  swipe_folder_name_taken: 'A folder with this name already exists. Choose another name.',
  rate_limited: 'The service is getting more requests than your plan allows. Try again in a while.',
  quota_exceeded: 'Today’s requests are used up. They come back at midnight UTC.',
  swipe_folder_quota_exceeded:
    'Your account has as many folders as it may. Delete one, or keep this one on this computer only.',
  swipe_item_quota_exceeded:
    'Your account has saved as much as its plan allows. Ask the service to raise the limit; your library has none.',
  internal_error: 'Something went wrong at the service. Try again in a moment.',
  service_unavailable: 'The service is unavailable just now. Try again in a few minutes.',
}

export function serviceError(code: ServiceErrorCode, details: Record<string, unknown> = {}): AppError {
  const message =
    code === 'quota_exceeded' && details.quota_type === 'monthly'
      ? 'This month’s requests are used up. They come back on the 1st, or with a larger plan.'
      : messages[code]
  return new AppError(code, message, details)
}

export function badReply(details: Record<string, unknown> = {}): AppError {
  return new AppError(
    'bad_reply',
    'The address answered, but not as the service does. Check it, and whether your network wants you to sign in.',
    details,
  )
}

export function unconfirmedPurchase(details: Record<string, unknown>): AppError {
  return new AppError(
    'no_reply',
    'No answer came, but the service may still finish and charge for this. Look for the result in a few minutes before generating again.',
    details,
  )
}

/** Failures that every other call would meet too. */
export const troubles = [
  'unreachable',
  'untrusted_certificate',
  'invalid_api_key',
  'revoked_api_key',
] as const

export const cancelled = (): AppError => new AppError('cancelled', 'Cancelled.')

// 403 and 404 are absent: their known codes make sync act, so they are never guessed.
const codeByStatus: Partial<Record<number, ServiceErrorCode>> = {
  400: 'validation_error',
  401: 'invalid_api_key',
  402: 'insufficient_ai_credits',
  422: 'validation_error',
  429: 'rate_limited',
  502: 'service_unavailable',
  503: 'service_unavailable',
  504: 'service_unavailable',
}

function codeOf(status: number, stated = ''): ServiceErrorCode | undefined {
  const code = stated.toLowerCase()
  if (Object.hasOwn(serviceErrors, code)) return code as ServiceErrorCode
  return codeByStatus[status] ?? (status >= 500 ? 'internal_error' : undefined)
}

/** The service's own words say which value it refused, so these codes pass them on. */
const quoted: FailureCode[] = ['invalid_parameter', 'validation_error', 'refused']

/** The error for a reply whose status is not a success. */
export function readRefusal(status: number, body: unknown): AppError {
  const stated = wireError.safeParse(body).data?.error
  const details = { ...stated?.details, status }
  const code = codeOf(status, stated?.code)
  if (!code && body === undefined) return badReply(details)
  const error = code
    ? serviceError(code, details)
    : new AppError('refused', 'The service refused this. Your plan may not include it.', details)
  if (stated?.message && quoted.includes(error.code)) error.message += ` (${stated.message.slice(0, 200)})`
  return error
}

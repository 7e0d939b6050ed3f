// The interface is in English, so figures and dates are too.
const locale = 'en-US'

const whole = new Intl.NumberFormat(locale, { maximumFractionDigits: 0 })
const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 3 })
const days = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' })
const moments = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })
const relative = new Intl.RelativeTimeFormat(locale)

export const wholeNumber = (value: number): string => whole.format(value)
export const compactNumber = (value: number): string => compact.format(Math.round(value))
export const euros = (value: number): string => `€${compactNumber(value)}`
export const percent = (value: number): string => `${value.toFixed(1)}%`

/** A day as the service means it: the same in every time zone. */
export const calendarDay = (at: number): string => days.format(at)
/** A moment on the user's own clock. */
export const moment = (at: number): string => moments.format(at)

/** A figure as text, or nothing where it is unknown: missing is not zero. */
export function ifKnown<Value>(
  value: Value | undefined,
  format: (value: Value) => string,
): string | undefined {
  return value === undefined ? undefined : format(value)
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${wholeNumber(count)} ${count === 1 ? one : many}`
}

const units: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3_600],
  ['minute', 60],
]

/** "3 hours ago" */
export function age(at: number, now: number): string {
  const seconds = (now - at) / 1000
  const [unit, size] = units.find(([, length]) => seconds >= length) ?? []
  return unit && size ? relative.format(-Math.floor(seconds / size), unit) : 'just now'
}

/** A rough length of time: "40 seconds", "3 minutes". */
export function timeSpan(seconds: number): string {
  const [unit, size] = units.find(([, length]) => seconds >= length * 1.5) ?? ['second', 1]
  return plural(Math.max(1, Math.round(seconds / size)), unit)
}

/** A position in a video: "1:05". */
export function timecode(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
}

export function fileSize(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3))
  const value = bytes / 1000 ** power
  return `${value.toFixed(power > 1 && value < 100 ? 1 : 0)} ${['B', 'KB', 'MB', 'GB', 'TB'][power] ?? ''}`
}

/** One of the service's constants as words: `SHOP_NOW` becomes "Shop now". */
export function words(constant: string): string {
  const text = constant.replaceAll('_', ' ').toLowerCase()
  return text.charAt(0).toUpperCase() + text.slice(1)
}

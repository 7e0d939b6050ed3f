import { isFields, unlessEmpty } from './reading'

const link = /https?:\/\/[^\s"'<>]+/gi
const expiry = /\bexp(:|%3A)\d{9}/i
const mediaField = /image|video|thumb|cover|picture|photo|logo|icon|avatar|screenshot|media|transcript/i

/**
 * A copy with no signed link and no undefined field in it. The service can put a link in a field that we have never
 * heard of, so one is known by any of three signs: a host that serves creatives, an expiry, or the name of its field.
 */
export function withoutSignedLinks<Value>(value: Value, mediaHosts: ReadonlySet<string>): Value {
  const isSigned = (url: string, field: string): boolean =>
    mediaField.test(field) || expiry.test(url) || mediaHosts.has(URL.parse(url)?.host ?? '')

  function clean(each: unknown, field: string): unknown {
    if (typeof each === 'string') {
      if (!each.includes('://')) return each
      return each.replace(link, (url) => (isSigned(url, field) ? '' : url)) || undefined
    }
    if (Array.isArray(each))
      return each.map((item) => clean(item, field)).filter((item) => item !== undefined)
    if (!isFields(each)) return each
    const fields = Object.entries(each).map(([name, inner]): [string, unknown] => [
      name,
      // In `{image: {url}}` it is the outer name that says what the link is.
      clean(inner, /^(url|uri|src|href)$/.test(name) ? field : name),
    ])
    const cleaned = Object.fromEntries(fields.filter(([, inner]) => inner !== undefined))
    return field === 'extra' ? unlessEmpty(cleaned) : cleaned
  }

  return clean(value, '') as Value
}

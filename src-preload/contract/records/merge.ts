import type { Ad } from './ad'

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0)
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The newer record's values over the older one's, at every depth. A blank never erases a value. */
export function overlay<Row extends object>(older: Row, newer: Row): Row {
  const merged = new Map<string, unknown>(Object.entries(older))
  for (const [field, value] of Object.entries(newer)) {
    const before = merged.get(field)
    if (isRecord(before) && isRecord(value)) merged.set(field, overlay(before, value))
    else if (!isBlank(value)) merged.set(field, value)
  }
  return Object.fromEntries(merged) as Row
}

/** Two descriptions of one ad as one. Figures are replaced, never added, so twin rows count their spend once. */
export function mergeAds(known: Ad | undefined, seen: Ad): Ad {
  if (!known) return seen
  return {
    ...(known.seenAt > seen.seenAt ? overlay(seen, known) : overlay(known, seen)),
    brands: [...new Set([...known.brands, ...seen.brands])],
    offers: [...new Set([...known.offers, ...seen.offers])],
  }
}

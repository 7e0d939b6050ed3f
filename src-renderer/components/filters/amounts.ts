const scales: Partial<Record<string, number>> = { k: 1e3, m: 1e6, b: 1e9 }

/** A number as people type it: `2500`, `2,500`, `€2.5k`. `2,5` and `2.500` could mean two things, so are none. */
export function readAmount(text: string): number | undefined {
  const [, digits, scale = ''] =
    /^[€$#]?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d\d?)?)([kmb])?[€%s]?$/.exec(
      text.replace(/\s/g, '').toLowerCase(),
    ) ?? []
  if (digits === undefined) return undefined
  return Math.round(Number(digits.replaceAll(',', '')) * (scales[scale] ?? 1) * 100) / 100
}

// A print is a picture at 16 by 16 in grey, and at 4 by 4 in grey and colour. Hashes of 64 bits are smaller, but
// ads made from one template share them, and a caption changes all their bits at once.

/** Prints are made from a picture squeezed into a square of this many pixels a side. */
export const printSource = 128

const fine = 16
const coarse = 4
/** A coarse row is the lightness and the two colour differences of each of its cells. */
const coarseRow = coarse * 3
export const coarseBytes = coarse * coarseRow
export const printBytes = coarseBytes + fine * fine

/** A caption may cover this many fine rows, a quarter of the height, without counting as a difference. */
const captionRows = 4
/** What resizing and compression do to a cell's lightness. */
const noise = 2
/** Added to every difference, so that two nearly blank pictures are no evidence of anything. */
const doubt = 15

/** Up to this distance, two prints are of one creative. Picked on the benchmark's tuning set. */
export const sameCreative = 0.02
/** Up to this, they share a layout. */
export const alike = 0.75

export const lightness = (red: number, green: number, blue: number): number =>
  0.299 * red + 0.587 * green + 0.114 * blue

function meanColours(rgba: Uint8ClampedArray, cells: number): [number, number, number][] {
  const side = printSource / cells
  return Array.from({ length: cells * cells }, (_, cell) => {
    const corner = Math.floor(cell / cells) * side * printSource + (cell % cells) * side
    const mean = (channel: number): number => {
      let sum = 0
      for (let y = 0; y < side; y++)
        for (let x = 0; x < side; x++) sum += rgba[(corner + y * printSource + x) * 4 + channel] ?? 0
      return sum / (side * side)
    }
    return [mean(0), mean(1), mean(2)]
  })
}

export function makePrint(rgba: Uint8ClampedArray): string {
  const coarseCells = meanColours(rgba, coarse).flatMap(([red, green, blue]) => {
    const light = lightness(red, green, blue)
    return [light, 128 + (blue - light) / 2, 128 + (red - light) / 2]
  })
  const fineCells = meanColours(rgba, fine).map((colour) => lightness(...colour))
  return btoa(String.fromCharCode(...[...coarseCells, ...fineCells].map(Math.round)))
}

export function readPrint(print: string): Uint8Array {
  const text = atob(print)
  const bytes = new Uint8Array(printBytes)
  for (let at = 0; at < printBytes; at++) bytes[at] = text.charCodeAt(at)
  return bytes
}

function rowDifference(a: Uint8Array, all: Uint8Array, offset: number, row: number): number {
  let sum = 0
  for (let at = row * coarseRow; at < (row + 1) * coarseRow; at++)
    sum += Math.abs((a[at] ?? 0) - (all[offset + at] ?? 0))
  return sum
}

/**
 * A quick first look at `a` and the print at `offset` of `all`, leaving out the two neighbouring rows that a caption
 * could touch. It may stop at `limit`.
 */
export function roughDistance(a: Uint8Array, all: Uint8Array, offset: number, limit: number): number {
  const top = rowDifference(a, all, offset, 0)
  const bottom = rowDifference(a, all, offset, 3)
  if (top >= limit && bottom >= limit) return limit
  return Math.min(
    limit,
    top + bottom,
    top + rowDifference(a, all, offset, 1),
    bottom + rowDifference(a, all, offset, 2),
  )
}

function detailAt(print: Uint8Array, x: number, y: number): number {
  const at = coarseBytes + y * fine + x
  const towards = (step: number): number => Math.abs((print[at] ?? 0) - (print[at + step] ?? 0))
  return (x > 0 ? towards(-1) : 0) + (y > 0 ? towards(-fine) : 0)
}

/** How much two pictures differ, relative to the detail that they share, outside the band where a caption may be. */
export function distance(a: Uint8Array, b: Uint8Array): number {
  // Running totals down the rows.
  const differences = [0]
  const details = [0]
  let [difference, detail] = [0, 0]
  for (let y = 0; y < fine; y++) {
    for (let x = 0, at = coarseBytes + y * fine; x < fine; x++, at++) {
      difference += Math.max(0, Math.abs((a[at] ?? 0) - (b[at] ?? 0)) - noise)
      detail += Math.min(detailAt(a, x, y), detailAt(b, x, y))
    }
    differences.push(difference)
    details.push(detail)
  }

  let best = (difference + doubt) / detail
  for (let top = 0; top + captionRows <= fine; top++) {
    const inBand = (totals: number[]): number => (totals[top + captionRows] ?? 0) - (totals[top] ?? 0)
    // A band that holds most of the picture is its message, not a caption.
    if (inBand(details) * 2 < detail)
      best = Math.min(best, (difference - inBand(differences) + doubt) / (detail - inBand(details)))
  }
  return best
}

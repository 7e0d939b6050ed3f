import { distance, printBytes, readPrint, roughDistance } from './print'

export interface Neighbour {
  /** Of the file. */
  hash: string
  distance: number
}

/** Prints end to end, and the hash of each one's file. */
export interface PackedPrints {
  hashes: string[]
  bytes: Uint8Array
}

/** The prints of files, in memory. A file is in it once, however many ads use it. */
export interface PrintIndex {
  add: (hash: string, prints: readonly string[]) => void
  /** The files that may be of the same creative, or with `wide` those that may look alike, each by its nearest print. */
  near: (print: string, wide?: boolean) => Neighbour[]
  pack: () => PackedPrints
}

const roughLimits = { narrow: 100, wide: 1200 }
/** Only this many of the roughly nearest are compared closely, which bounds the time of a search. */
const shortlist = 400

export function createPrintIndex(from: PackedPrints = { hashes: [], bytes: new Uint8Array() }): PrintIndex {
  const { hashes } = from
  const known = new Set(hashes)
  let { bytes } = from

  function append(hash: string, print: string): void {
    if (hashes.length * printBytes === bytes.length) {
      const grown = new Uint8Array(Math.max(1024 * printBytes, bytes.length * 2))
      grown.set(bytes)
      bytes = grown
    }
    bytes.set(readPrint(print), hashes.length * printBytes)
    hashes.push(hash)
  }

  function roughlyNearest(wanted: Uint8Array, widest: number): number[] {
    const byDistance = Array.from({ length: widest }, (): number[] => [])
    let held = 0
    for (let slot = 0; slot < hashes.length; slot++) {
      const equals = byDistance[roughDistance(wanted, bytes, slot * printBytes, byDistance.length)]
      if (!equals) continue
      equals.push(slot)
      held++
      // Once the list is full, the limit closes in, and most prints are dismissed early.
      while (held - (byDistance.at(-1)?.length ?? 0) >= shortlist) held -= byDistance.pop()?.length ?? 0
    }
    return byDistance.flat().slice(0, shortlist)
  }

  return {
    add(hash, prints) {
      if (known.has(hash)) return
      known.add(hash)
      for (const print of prints) append(hash, print)
    },
    pack: () => ({ hashes: [...hashes], bytes: bytes.slice(0, hashes.length * printBytes) }),
    near(print, wide = false) {
      const wanted = readPrint(print)
      const nearest = new Map<string, number>()
      for (const slot of roughlyNearest(wanted, wide ? roughLimits.wide : roughLimits.narrow)) {
        const hash = hashes[slot] ?? ''
        const apart = distance(wanted, bytes.subarray(slot * printBytes, (slot + 1) * printBytes))
        nearest.set(hash, Math.min(apart, nearest.get(hash) ?? Infinity))
      }
      return Array.from(nearest, ([hash, apart]) => ({ hash, distance: apart }))
    },
  }
}

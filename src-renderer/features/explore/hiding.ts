import type { AdKey } from '@contract/records/ad'
import { preference } from '@renderer/engine/core/preference'

/** Brand ids whose ads Explore leaves out. */
export const mutedBrands = preference<string[]>('mutedBrands', [])

/** When each ad was first on screen, oldest first. */
export type Sightings = Map<AdKey, number>

export const mostSightings = 20_000

/** Notes the ads that are on screen, and says whether any was new. Past the limit, the oldest are forgotten. */
export function noteSeen(sightings: Sightings, keys: AdKey[], now: number): boolean {
  const unseen = keys.filter((key) => !sightings.has(key))
  for (const key of unseen) sightings.set(key, now)
  for (const key of sightings.keys()) {
    if (sightings.size <= mostSightings) break
    sightings.delete(key)
  }
  return unseen.length > 0
}

export interface AdFacts {
  brands: string[]
  seenAt?: number
  keptAt?: number
}

export interface Hiding {
  seen: boolean
  kept: boolean
  muted: ReadonlySet<string>
  /** Only what was seen or kept before this moment is hidden, so no card goes while the user looks at it. */
  before: number
}

export function isHidden({ brands, seenAt = Infinity, keptAt = Infinity }: AdFacts, hiding: Hiding): boolean {
  return (
    (hiding.seen && seenAt < hiding.before) ||
    (hiding.kept && keptAt < hiding.before) ||
    brands.some((brand) => hiding.muted.has(brand))
  )
}

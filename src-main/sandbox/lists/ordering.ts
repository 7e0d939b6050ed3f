import type { Platform } from '@contract/records/ad'
import { sortKeys } from '@contract/service/sort-keys'
import { withoutNearRepeats } from '../catalogue/creatives'
import type { Listing } from '../catalogue/performance'
import { seeded } from '../random'

export interface OrderAsked {
  sort_by?: string
  sort_order?: 'asc' | 'desc'
  seed?: string
}

type Figured = Pick<Listing, 'figures'>

/** Unknown values come last in either direction. */
export function byFigure(
  figure: string,
  order: OrderAsked['sort_order'],
): (a: Figured, b: Figured) => number {
  const sign = order === 'asc' ? 1 : -1
  const place = ({ figures }: Figured): number => sign * (figures[figure] ?? sign * Number.MAX_SAFE_INTEGER)
  return (a, b) => place(a) - place(b)
}

export function freshSeed(): string {
  return Math.random().toString(36).slice(2, 12)
}

export function shuffled(ads: readonly Listing[], seed: string): Listing[] {
  return withoutNearRepeats(seeded(seed).shuffle(ads), ({ launch }) => launch.creative)
}

/** Ties always break the same way, so pages never overlap. */
export function inOrder(platform: Platform, ads: readonly Listing[], asked: OrderAsked): Listing[] {
  const { sort_by = sortKeys[platform][0], sort_order, seed = freshSeed() } = asked
  if (sort_by === 'scaler') {
    const bySpend = ads.toSorted(byFigure('eu_total_spend', 'desc'))
    const top = Math.ceil(ads.length / 5)
    return [...shuffled(bySpend.slice(0, top), seed), ...shuffled(bySpend.slice(top), seed)]
  }
  const first = byFigure(sort_by, sort_order)
  const second = byFigure(sort_by === 'start_date' ? 'created_at' : 'eu_total_spend', 'desc')
  return ads.toSorted((a, b) => first(a, b) || second(a, b))
}

export function capPerBrand(ads: Listing[], cap: number | undefined): Listing[] {
  if (cap === undefined) return ads
  const counts = new Map<string, number>()
  return ads.filter(({ launch: { shop } }) => {
    const count = (counts.get(shop.id) ?? 0) + 1
    counts.set(shop.id, count)
    return count <= cap
  })
}

import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { plural } from '@renderer/components/format'
import { showAtOnce } from './shown-at-once'

/** 0 clears. */
export function rate(keys: readonly AdKey[], stars: number): Promise<void> {
  const ads = plural(keys.length, 'ad')
  const message = stars > 0 ? `Gave ${ads} ${plural(stars, 'star')}` : `Cleared the rating of ${ads}`
  return showAtOnce({ keys, stars }, message, engine('ratings.set', keys, stars))
}

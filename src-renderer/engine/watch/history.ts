import type { Change } from '@contract/journal'
import type { Ad } from '@contract/records/ad'
import type { Observation } from '@contract/tables/library'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { observe, sameFigures } from '../library/observe'

/** Whether a point between these two is on a stretch where the ad only went on as it was. */
function isSteady(before: Observation, point: Observation, after: Observation): boolean {
  const sameCourse = (other: Observation): boolean =>
    other.status === point.status &&
    other.duplicates === point.duplicates &&
    Math.abs((other.dailySpend ?? 0) - (point.dailySpend ?? 0)) <= (point.dailySpend ?? 0) / 4
  return sameCourse(before) && sameCourse(after) && (after.reach ?? 0) <= (before.reach ?? 0) * 1.25
}

/**
 * Records an ad's figures if they have changed since its last two observations, given newest first. The last one gives
 * way when it adds nothing to the curve, so a year of daily checks leaves a few dozen points and not 365.
 */
export function extendHistory(ad: Ad, [last, earlier]: Observation[]): Change {
  const [next] = observe(ad)
  if (!next || (last && sameFigures(last, next))) return {}
  const needless = last && earlier && isSteady(earlier, last, next) ? [last.key] : []
  return { put: { observations: [next] }, del: { observations: needless } }
}

export async function planHistory(db: Database, ads: Ad[]): Promise<Change> {
  const latest = ({ key, seenAt }: Ad): Promise<Observation[]> =>
    db.observations
      .where('key')
      .between(`${key} `, `${key} ${seenAt}`, true, true)
      .reverse()
      .limit(2)
      .toArray()
  const histories = await db.transaction('r', db.observations, () => Promise.all(ads.map(latest)))
  return combine(...ads.map((ad, at) => extendHistory(ad, histories[at] ?? [])))
}

/** Adds to the history of watched ads wherever they are seen, in Explore as in a check. */
export async function recordSightings({ db, write }: Engine, ads: Ad[]): Promise<void> {
  const records = await db.watchedRecords.bulkGet(ads.map(({ key }) => key))
  const watched = ads.filter((_, at) => records[at])
  if (watched.length > 0) await write(() => planHistory(db, watched))
}

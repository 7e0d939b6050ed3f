import { pageSize, resultCap } from '@contract/service/limits'
import { hour, type WatchSettings } from './settings'
import type { Subject } from './subjects'

/** The service takes 200, but that many domains make an address longer than some proxies allow. */
const brandsPerBatch = 100
/** Only so many pages of a search's newest matches are read. */
export const searchPages = 5
/** Requests that one batch may spend on asking whether its missing ads have stopped. */
export const seekRequests = 4
/** A brand that has never been checked is guessed to run this many ads. */
const guessedAds = 50

const checkedAtOf = ({ state }: Subject): number => state?.checkedAt ?? 0
const adsOf = ({ state }: Subject): number => (state?.since === undefined ? guessedAds : state.running)

/** When a check falls due. One dated in the future was made before the clock was put back, and is due now. */
export function dueAt(subject: Subject, { everyHours }: WatchSettings, now: number): number {
  if (everyHours === 0) return Infinity
  return checkedAtOf(subject) > now + hour ? now : checkedAtOf(subject) + everyHours * hour
}

/** Those that are half due come along with those that are due, so that brands added on different days share requests. */
export function dueSubjects(subjects: Subject[], settings: WatchSettings, now: number): Subject[] {
  const dueBy = (time: number): Subject[] => subjects.filter((each) => dueAt(each, settings, now) <= time)
  const due = dueBy(now)
  return due.some(({ state }) => state) ? dueBy(now + (settings.everyHours * hour) / 2) : due
}

/** Each search alone, and brands together as far as `pages` hold their ads. Whoever has waited longest goes first. */
export function batchesOf(subjects: Subject[], pages = Infinity): Subject[][] {
  const room = Math.min(resultCap, pages * pageSize) * 0.9
  const batches: Subject[][] = []
  let open: Subject[] = []
  let ads = 0
  for (const subject of subjects.toSorted((a, b) => checkedAtOf(a) - checkedAtOf(b))) {
    if (subject.brand === undefined) {
      batches.push([subject])
      continue
    }
    if (open.length === 0 || open.length === brandsPerBatch || ads + adsOf(subject) > room) {
      batches.push((open = []))
      ads = 0
    }
    open.push(subject)
    ads += adsOf(subject)
  }
  return batches
}

/** About how many requests it takes to check these, going by their last check. */
export function estimateCost(subjects: Subject[]): number {
  return batchesOf(subjects).reduce((requests, batch) => {
    const pages = Math.max(1, Math.ceil(batch.reduce((ads, subject) => ads + adsOf(subject), 0) / pageSize))
    const listing = batch[0]?.brand === undefined ? Math.min(pages, searchPages) : pages + 1
    return requests + listing + Math.min(pages, seekRequests)
  }, 0)
}

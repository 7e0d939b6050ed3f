import { daysRunning, type Ad, type AdKey } from '@contract/records/ad'
import type { WatchedAd, WatchState } from '@contract/tables/watch'
import { weigh } from './scaling'
import { day, memory } from './settings'
import type { Subject } from './subjects'

/** What one check learned of one brand or search. */
export interface Findings {
  at: number
  /** The listing's own come first, in its order. */
  ads: Ad[]
  /** The listing held every match, so that an ad's absence means something. */
  complete: boolean
  /** The check broke off, and will be repeated. */
  interrupted?: boolean
  /** The service will not take the question, so asking again before the next check is due would be a waste. */
  refused?: boolean
  /** The latest `listedAt` in the whole listing, which may have covered other brands too. */
  newest?: number
  /** Ads that have left a search, and that no request was left to ask about. The next check asks. */
  unasked?: ReadonlySet<AdKey>
  problem?: string
}

export interface Comparison {
  state: WatchState
  /** Only the rows that differ from the known ones. */
  rows: WatchedAd[]
}

export const lastingDays = 30
/** The service can list an ad some days after the time that it gives for it. */
const lateListing = 7 * day

export const listedAtOf = (ad: Ad): number => ad.listedAt ?? ad.startedAt ?? 0
/** A status that is missing or unheard of is no evidence of a stop. */
export const hasEnded = ({ status }: Ad): boolean => status === 'inactive' || status === 'deleted'

/**
 * An old ad that turns up was resumed or missed before, and is no launch. But an old ad can be new to a search, if it
 * lies in a stretch that has been read before: `aboveKnown` says so of a search that is too wide to read whole.
 */
function isNew(ad: Ad, { brand, state }: Subject, at: number, aboveKnown: boolean): boolean {
  if (state?.since === undefined) return false
  const age = (state.newest ?? -Infinity) - listedAtOf(ad)
  if (age < 0) return true
  if (brand !== undefined) return state.seenWhole === true && !hasEnded(ad) && age < lateListing
  const mayBeForgotten = hasEnded(ad) && (ad.endedAt ?? listedAtOf(ad)) < at - memory
  return (state.seenWhole === true || aboveKnown) && !mayBeForgotten
}

/** The row of an ad as it stands, with no change to report. */
export function firstSight(ad: Ad, subject: string, at: number): WatchedAd {
  return {
    key: `${subject} ${ad.key}`,
    subject,
    adKey: ad.key,
    startedAt: ad.startedAt,
    days: daysRunning(ad),
    benchmark: hasEnded(ad) ? {} : weigh(ad, {}).benchmark,
    ended: hasEnded(ad) ? { at, evidence: 'said' } : undefined,
  }
}

function arrived(ad: Ad, subject: Subject, at: number, aboveKnown: boolean): WatchedAd {
  const row = firstSight(ad, subject.key, at)
  if (!isNew(ad, subject, at, aboveKnown)) return row
  const stoppedAt = row.ended && subject.brand !== undefined ? at : undefined
  return { ...row, launchedAt: at, stoppedAt, changedAt: at }
}

function seenAgain(row: WatchedAd, ad: Ad, at: number): WatchedAd {
  const days = daysRunning(ad)
  if (hasEnded(ad)) {
    if (row.ended) return row
    return {
      ...row,
      days,
      missingAt: undefined,
      ended: { at, evidence: 'said' },
      stoppedAt: at,
      changedAt: at,
    }
  }

  const { signs, benchmark } = weigh(ad, row.benchmark)
  let next: WatchedAd = { ...row, benchmark, missingAt: undefined, ended: undefined, stoppedAt: undefined }
  if (signs.length > 0) next = { ...next, signs, scalingAt: at }
  if ((row.days ?? lastingDays) < lastingDays && (days ?? 0) >= lastingDays) next = { ...next, lastingAt: at }
  if (JSON.stringify(next) === JSON.stringify(row)) return row

  const changes = [next.launchedAt, next.scalingAt, next.lastingAt].filter((time) => time !== undefined)
  return { ...next, days, changedAt: changes.length > 0 ? Math.max(...changes) : undefined }
}

/** An ad that leaves a search may only have ceased to match, however often it is missed. */
function missed(row: WatchedAd, { brand }: Subject, at: number): WatchedAd {
  if (row.ended) return row
  if (row.missingAt === undefined) return { ...row, missingAt: at }
  if (brand === undefined) return row
  return { ...row, missingAt: undefined, ended: { at, evidence: 'absent' }, stoppedAt: at, changedAt: at }
}

export const isRunning = (row: WatchedAd): boolean => !row.ended && row.missingAt === undefined

/** Partners run some of a brand's ads from pages of their own, so the commonest name is taken as the brand's. */
function commonestPage(ads: Ad[]): string | undefined {
  const named = ads.flatMap(({ page }) => page?.name ?? [])
  return [...Map.groupBy(named, (name) => name)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0]
}

/** What a check changes in what is known of a brand or search. Half a baseline is none, and changes nothing. */
export function compare(subject: Subject, known: WatchedAd[], findings: Findings): Comparison {
  const { at, ads, complete, interrupted, refused, newest, unasked, problem } = findings
  const before: WatchState = subject.state ?? { key: subject.key, checkedAt: 0, running: 0 }
  if (refused) return { state: { ...before, checkedAt: at, problem }, rows: [] }
  if (interrupted && before.since === undefined) return { state: { ...before, problem }, rows: [] }

  const unmatched = new Map(ads.map((ad) => [ad.key, ad]))
  const rows = known.map((row) => {
    const ad = unmatched.get(row.adKey)
    unmatched.delete(row.adKey)
    if (ad) return seenAgain(row, ad, at)
    return complete && !unasked?.has(row.adKey) ? missed(row, subject, at) : row
  })
  // A stopped ad may come from a request of its own, and says nothing of how far the listing was read.
  const lastKnown = ads.findLastIndex((ad) => !unmatched.has(ad.key) && !hasEnded(ad))
  for (const [place, ad] of ads.entries())
    if (unmatched.has(ad.key)) rows.push(arrived(ad, subject, at, place < lastKnown))

  const state: WatchState = { ...before, problem, running: rows.filter(isRunning).length }
  if (subject.brand !== undefined && (complete || state.name === undefined))
    state.name = commonestPage(ads) ?? state.name
  if (!interrupted) {
    state.since ??= at
    state.checkedAt = at
    // After a listing that came short, launches may still be hiding behind the newest one seen.
    if (newest !== undefined && (complete || !before.seenWhole))
      state.newest = Math.max(newest, before.newest ?? newest)
    if (complete) state.seenWhole = true
  }
  return { state, rows: rows.filter((row, place) => row !== known[place]) }
}

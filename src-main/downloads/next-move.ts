import { keptJob } from '@contract/operations/downloads'
import { isBulk } from './jobs'
import type { KnownLinks, Link } from './links'
import { pictureNotListed, steps, type Wanted } from './queue'

export type Move =
  | { to: 'fetch'; link: Link }
  | { to: 'renew'; step: number }
  | { to: 'defer' }
  | { to: 'fail'; message: string }

/** What to do about a wanted file, given its links. A link is always tried before a request is spent on it. */
export function nextMove(wanted: Wanted, known: KnownLinks | undefined): Move {
  const { role, step } = wanted
  const lastStep = role === 'transcript' ? steps.detail : steps.download
  const giveUp = (reason: string): Move => ({ to: 'fail', message: wanted.message ?? reason })
  // Showing the ad can prove a link dead before its download has tried it.
  const lacking = known?.links.some(({ dead }) => dead === 'missing')
    ? "The service's media server does not have this file."
    : `The service has no ${role} for this ad.`
  const renew = (from: number): Move =>
    Math.max(step, from) > lastStep ? giveUp(lacking) : { to: 'renew', step: Math.max(step, from) }
  // When fresh links fail, the host may be blocked for every ad. Only one kept by hand is worth more requests.
  const lastResort = (from: number): Move => (wanted.job === keptJob ? renew(from) : giveUp(lacking))
  if (!known) return renew(steps.lists)

  const live = known.links.find((link) => !link.dead)
  const best = known.links.find((link) => link.dead !== 'missing')
  if (live) {
    const lesser = best !== undefined && (best.kind !== live.kind || best.grade > live.grade)
    const affordable = live.kind === 'thumbnail' ? step <= lastStep : known.listed && step === steps.lists
    return lesser && affordable && !known.justRenewed ? renew(steps.lists) : { to: 'fetch', link: live }
  }
  if (best) return known.justRenewed ? lastResort(steps.download) : renew(steps.lists)
  if (role === 'video' && known.links.length === 0)
    return wanted.deferrals > 0 && step < steps.download ? renew(steps.lists) : { to: 'defer' }
  // Some list rows come without their picture, which the ad's own record has.
  const neverOffered = role === 'picture' && known.links.every(({ kind }) => kind === 'thumbnail')
  // That is a request an ad, which a bulk download's plan did not count, so there it waits for the user's retry.
  if (neverOffered && step === steps.lists && isBulk(wanted.job))
    return { to: 'fail', message: pictureNotListed }
  return neverOffered && step <= steps.detail ? renew(steps.detail) : lastResort(steps.detail)
}

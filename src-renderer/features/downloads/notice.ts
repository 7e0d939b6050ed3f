import { plural, wholeNumber } from '@renderer/components/format'
import { hasGaps, type Row } from './rows'

/** The desktop notice at the end of a job. It never calls a job complete that left something out. */
export function endNotice(row: Row): { title: string; body: string } {
  const { name, job, lostLinks } = row
  const { done = 0, failed = 0, deferred = 0 } = job?.outcome ?? {}
  const outOfReach = job?.listing.outOfReach ?? 0
  const parts = [
    `${plural(done, 'ad')} on disk`,
    deferred > 0 && `${plural(deferred, 'video')} to come later`,
    failed > 0 && `${wholeNumber(failed)} failed`,
    lostLinks.length > 0 && `${plural(lostLinks.length, 'link')} not found`,
    outOfReach > 0 && `${wholeNumber(outOfReach)} out of reach`,
    job?.refusal !== undefined && 'the service would not list the rest',
  ]
  return {
    title: hasGaps({ ...row, failed }) ? 'Download finished with gaps' : 'Download finished',
    body: `${name}: ${parts.filter(Boolean).join(', ')}.`,
  }
}

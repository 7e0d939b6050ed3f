import { AppError } from '@contract/failure'
import type { Change } from '@contract/journal'
import type { AdKey } from '@contract/records/ad'
import { briefLimits, type Brief, type Clip, type Reference } from '@contract/tables/briefs'

export function newBrief(title: string, notes = ''): Brief {
  return { key: crypto.randomUUID(), title: titled(title), notes, createdAt: Date.now() }
}

export function titled(title: string): string {
  return title.replace(/\s+/g, ' ').trim().slice(0, briefLimits.title).toWellFormed() || 'Untitled brief'
}

/** The rows that put ads at the end of a brief. Those that it has are passed over. */
export function appended(brief: string, present: Reference[], ads: readonly AdKey[]): Reference[] {
  const have = new Set(present.map(({ ad }) => ad))
  const adding = [...new Set(ads)].filter((ad) => !have.has(ad))
  if (present.length + adding.length > briefLimits.references)
    throw new AppError(
      'too_large',
      `A brief can hold ${briefLimits.references} references. Choose fewer ads, or use Export to hand over more.`,
    )
  const last = present.at(-1)?.position ?? 0
  return adding.map((ad, at) => ({ key: `${ad} ${brief}`, ad, brief, position: last + at + 1, comment: '' }))
}

/** Gives a reference the place of another. Only the rows whose place changes are written. */
export function moved(references: Reference[], key: string, target: string): Change {
  const to = references.findIndex((each) => each.key === target)
  if (to < 0) return {}
  const moving = references.filter((each) => each.key === key)
  const order = references.filter((each) => each.key !== key).toSpliced(to, 0, ...moving)
  const changed = order.flatMap((row, at) => (row.position === at + 1 ? [] : [{ ...row, position: at + 1 }]))
  return { put: { references: changed } }
}

/** The clip with one edge at a moment. The other edge gives way if it would be on the wrong side. */
export function withEdge(clip: Clip | undefined, edge: keyof Clip, seconds: number): Clip {
  const at = Math.round(seconds * 10) / 10
  if (edge === 'start') return (clip?.end ?? 0) > at ? { ...clip, start: at } : { start: at }
  if (at === 0)
    throw new AppError('invalid_input', 'Play the video to where the clip should end, then set the end.')
  return { start: clip && clip.start < at ? clip.start : 0, end: at }
}

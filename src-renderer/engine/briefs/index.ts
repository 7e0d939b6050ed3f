import type { AdKey } from '@contract/records/ad'
import type { Brief, Clip, Reference } from '@contract/tables/briefs'
import type { Engine } from '../core/engine'
import { keep } from '../library/keep'
import { appended, moved, newBrief, titled, withEdge } from './edits'
import { offerExample } from './example'
import { startExport, type ExportCommands } from './export'
import { readReferences } from './read'

export interface BriefsCommands extends ExportCommands {
  /** Keeps the ads, and gives the new brief's key. */
  'briefs.create': (title: string, ads: readonly AdKey[]) => Promise<string>
  /** Keeps the ads, and gives how many were new to the brief. */
  'briefs.add': (brief: string, ads: readonly AdKey[]) => Promise<number>
  'briefs.edit': (brief: string, fields: Partial<Pick<Brief, 'title' | 'notes'>>) => Promise<void>
  /** Its ads stay in the library. */
  'briefs.delete': (brief: string) => Promise<void>
  'references.edit': (key: string, fields: Partial<Pick<Reference, 'comment' | 'clip'>>) => Promise<void>
  /** Puts one edge of the clip at a second of the video. */
  'references.mark': (key: string, edge: keyof Clip, at: number) => Promise<void>
  /** To the place of the reference `target`. */
  'references.move': (key: string, target: string) => Promise<void>
  'references.remove': (key: string) => Promise<void>
}

export function startBriefs(engine: Engine): BriefsCommands {
  const { db, edit } = engine
  offerExample(engine)

  /** The keep is no part of the undoable step: undoing must not take an ad out of the library. */
  async function add(label: string, key: string, ads: readonly AdKey[], created?: Brief): Promise<number> {
    const plan = async (): Promise<Reference[]> => appended(key, await readReferences(db, key), ads)
    // Too many are refused here, before any is kept.
    await plan()
    await keep(engine, ads)

    let references: Reference[] = []
    await edit(label, async () => {
      if (!created && !(await db.briefs.get(key))) return undefined
      const rows = await plan()
      const kept = await db.kept.bulkGet(rows.map(({ ad }) => ad))
      references = rows.filter((_, at) => kept[at])
      return { put: { briefs: created ? [created] : [], references } }
    })
    return references.length
  }

  function revise(label: string, key: string, fields: (now: Reference) => Partial<Reference>): Promise<void> {
    return edit(label, async () => {
      const reference = await db.references.get(key)
      return reference && { put: { references: [{ ...reference, ...fields(reference) }] } }
    })
  }

  return {
    ...startExport(engine),
    'briefs.create': async (title, ads) => {
      const brief = newBrief(title)
      await add('New brief', brief.key, ads, brief)
      return brief.key
    },
    'briefs.add': (brief, ads) => add('Add to brief', brief, ads),
    'briefs.edit': (key, fields) =>
      edit('Edit brief', async () => {
        const brief = await db.briefs.get(key)
        return (
          brief && { put: { briefs: [{ ...brief, ...fields, title: titled(fields.title ?? brief.title) }] } }
        )
      }),
    'briefs.delete': (brief) =>
      edit('Delete brief', async () => ({
        del: { briefs: [brief], references: await db.references.where({ brief }).primaryKeys() },
      })),
    'references.edit': (key, fields) =>
      revise('clip' in fields ? 'Change clip' : 'Edit comment', key, () => fields),
    'references.mark': (key, edge, at) =>
      revise('Change clip', key, ({ clip }) => ({ clip: withEdge(clip, edge, at) })),
    'references.move': (key, target) =>
      edit('Reorder brief', async () => {
        const reference = await db.references.get(key)
        return reference && moved(await readReferences(db, reference.brief), key, target)
      }),
    'references.remove': (key) => edit('Remove from brief', () => ({ del: { references: [key] } })),
  }
}

import { AppError } from '@contract/failure'
import type { AdKey } from '@contract/records/ad'
import { maxNoteLength } from '@contract/tables/organise'
import { invert } from '../core/changes'
import type { Engine } from '../core/engine'
import { addToAds, countAds } from './edit-ads'

export interface NoteCommands {
  /** 0 clears. */
  'ratings.set': (keys: readonly AdKey[], stars: number) => Promise<void>
  /** Each ad gets a note of its own. `moment` pins it to that second of the video. */
  'notes.add': (keys: readonly AdKey[], text: string, moment?: number) => Promise<void>
  'notes.edit': (note: string, text: string, moment?: number) => Promise<void>
  'notes.delete': (note: string) => Promise<void>
}

/** Over all the ads of one edit, so that it fits in one entry of the journal in any script. */
const maxCharacters = 15_000_000

function checkedText(typed: string, ads: number): string {
  const text = typed.toWellFormed().trim()
  const limit = Math.min(maxNoteLength, Math.floor(maxCharacters / ads))
  if (!text) throw new AppError('invalid_input', 'The note is empty.')
  if (text.length > limit)
    throw new AppError(
      'too_large',
      `A note on ${countAds(ads)} can have up to ${limit.toLocaleString('en-US')} characters. Shorten it.`,
    )
  return text
}

export function noteCommands(engine: Engine): NoteCommands {
  const { db, edit } = engine
  return {
    'ratings.set': async (keys, stars) => {
      if (![0, 1, 2, 3, 4, 5].includes(stars)) throw new AppError('invalid_input', 'Give from 1 to 5 stars.')
      if (stars === 0)
        return edit(`Clear the rating of ${countAds(keys.length)}`, async () => {
          const rated = new Set(await db.ratings.toCollection().primaryKeys())
          return { del: { ratings: keys.filter((key) => rated.has(key)) } }
        })
      return addToAds(engine, `Rate ${countAds(keys.length)}`, keys, async (ads) => {
        const change = { put: { ratings: ads.map((key) => ({ key, stars })) } }
        return { change, inverse: await invert(db, change) }
      })
    },

    'notes.add': async (keys, typed, moment) => {
      const note = { text: checkedText(typed, keys.length), writtenAt: Date.now(), moment }
      await addToAds(engine, `Add a note to ${countAds(keys.length)}`, keys, (ads) => {
        const notes = ads.map((ad) => ({ key: crypto.randomUUID(), ad, ...note }))
        return { change: { put: { notes } }, inverse: { del: { notes: notes.map(({ key }) => key) } } }
      })
    },

    'notes.edit': (key, typed, moment) =>
      edit('Edit note', async () => {
        const note = await db.notes.get(key)
        return note && { put: { notes: [{ ...note, text: checkedText(typed, 1), moment }] } }
      }),

    'notes.delete': (key) => edit('Delete note', () => ({ del: { notes: [key] } })),
  }
}

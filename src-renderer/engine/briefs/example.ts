import type { Change } from '@contract/journal'
import { daysRunning } from '@contract/records/ad'
import type { Reference } from '@contract/tables/briefs'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import { preference } from '../core/preference'
import type { Database } from '../database'
import { inLibrary, readCards, type Card } from '../library/read'
import { appended, newBrief } from './edits'

/** Stays set when the example is deleted, so that it does not come back. */
const exampleMade = preference('exampleBriefMade', false)

const notes = `Three 15-second cuts for Reels, 9:16, each with its own opening. Show the product in the first second, and keep the captions large: most people watch with the sound off.

This is an example made from the demo’s ads. Change anything in it, then press Export to see what an editor gets.`

const onVideos: Pick<Reference, 'comment' | 'clip'>[] = [
  {
    comment: 'Open like this: the claim is on screen before anyone can scroll past.',
    clip: { start: 0, end: 2 },
  },
  { comment: 'Match the pace of this middle part. One idea to a shot.', clip: { start: 1.5, end: 4 } },
  { comment: 'Watch this one whole, for how it gets from the opening to the offer.' },
]
const onPicture = { comment: 'For the end card: one line, the product, and plenty of room.' }

/** Nothing until the demo's folders have been mirrored and enough of their files are on disk. */
async function planExample(db: Database): Promise<Change | undefined> {
  if (await exampleMade.read(db)) return undefined
  const cards = (await readCards(db, await db.kept.limit(200).primaryKeys()))
    .filter(({ kept, picture }) => inLibrary(kept) && picture)
    .sort((a, b) => (daysRunning(b.ad) ?? 0) - (daysRunning(a.ad) ?? 0))
  const oneEach = (some: Card[]): Card[] =>
    [...Map.groupBy(some, ({ ad }) => ad.brands[0]).values()].flatMap((brand) => brand.slice(0, 1))
  const videos = oneEach(cards.filter(({ video }) => video)).slice(0, onVideos.length)
  const picture = cards.find(({ ad }) => ad.format === 'image')
  if (videos.length < 2 || !picture) return undefined

  const brief = newBrief('Example: openings for the spring launch', notes)
  const remarks = [...onVideos.slice(0, videos.length), onPicture]
  const keys = [...videos, picture].map(({ ad }) => ad.key)
  const references = appended(brief.key, [], keys).map((row, at) => ({ ...row, ...remarks[at] }))
  return combine({ put: { briefs: [brief], references } }, exampleMade.change(true))
}

/** Gives the demo one brief to look at. */
export function offerExample({ db, onMain, session, write }: Engine): void {
  const stopListening = onMain('clock.ticked', () => {
    const { connection, library } = session()
    if (connection?.mode !== 'demo' || library.status !== 'open') return
    write(() => planExample(db))
      .then(async () => (await exampleMade.read(db)) && stopListening())
      .catch(console.error)
  })
}

import type { Cursor } from '@contract/journal'
import { backgroundJob } from '@contract/operations/downloads'
import { isPlatform, splitAdKey, type AdKey, type MediaRole } from '@contract/records/ad'
import { fileKey } from '@contract/tables/library'
import type { Engine } from '../core/engine'
import { takeChangesSince } from '../core/follower'
import type { Database } from '../database'
import { adsLackingFiles, fetchMedia } from './media'

/** The ads that lacked a file when the journal ended at `cursor`. */
export interface Survey {
  key: 'missing media'
  cursor: Cursor
  lacking: AdKey[]
}

/** Past this many ads, listing the keys of whole tables is quicker than reading their rows. */
const manySuspects = 5000

async function lackingInLibrary(db: Database): Promise<AdKey[]> {
  const [files, all, videos, transcribed] = await Promise.all([
    db.files.toCollection().primaryKeys(),
    db.kept.toCollection().primaryKeys(),
    db.ads.where({ format: 'video' }).primaryKeys(),
    db.ads.where({ offers: 'transcript' }).primaryKeys(),
  ])
  const onDisk = new Set(files)
  const lacking = (keys: AdKey[], role: MediaRole): AdKey[] =>
    keys.filter((key) => !onDisk.has(fileKey(key, role)) && isPlatform(splitAdKey(key).source))
  return [
    ...new Set([
      ...lacking(all, 'picture'),
      ...lacking(videos, 'video'),
      ...lacking(transcribed, 'transcript'),
    ]),
  ]
}

/** The ads that lacked a file then, and those whose record or files have changed since, unless they are many. */
async function suspectsSince({ main }: Engine, { cursor, lacking }: Survey): Promise<AdKey[] | undefined> {
  const suspects = new Set(lacking)
  const end = await takeChangesSince(main, cursor, ({ put, del }) => {
    for (const { key } of [...(put?.ads ?? []), ...(put?.kept ?? [])]) suspects.add(key)
    for (const key of del?.files ?? []) suspects.add(key.slice(0, key.indexOf(' ')))
    return suspects.size <= manySuspects
  })
  return end && [...suspects]
}

async function lackingAmong(db: Database, keys: AdKey[]): Promise<AdKey[]> {
  const ads = (await db.ads.bulkGet(keys)).filter((ad) => ad !== undefined)
  return (await adsLackingFiles(db, ads, ['picture', 'video', 'transcript'])).map(({ key }) => key)
}

/** Asks for whatever the library still lacks. It goes on from its last survey, so most starts read next to nothing. */
export async function fetchMissingMedia(engine: Engine): Promise<void> {
  const { db } = engine
  // The cursor comes first, so that what is written meanwhile is looked at again next time.
  const [position, last] = await Promise.all([db.position.get('journal'), db.position.get('missing media')])
  const suspects = last && 'lacking' in last ? await suspectsSince(engine, last) : undefined
  const lacking = await (suspects ? lackingAmong(db, suspects) : lackingInLibrary(db))
  if (position) await db.position.put({ key: 'missing media', cursor: position.cursor, lacking })
  await fetchMedia(engine, lacking, backgroundJob)
}

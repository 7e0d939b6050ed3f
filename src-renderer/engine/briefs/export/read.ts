import type { ExportedAd } from '@contract/operations/export'
import type { AdKey } from '@contract/records/ad'
import type { Member } from '@contract/tables/folders'
import type { Kept, KeptFile } from '@contract/tables/library'
import type { Note, Rating, Tagging } from '@contract/tables/organise'
import type { Database } from '../../database'
import { readAds } from '../../library/read'

/** What the user has added to ads, by ad. */
export interface Additions {
  keptOf: Map<AdKey, Kept>
  ratingOf: Map<AdKey, Rating>
  tagsOf: Map<AdKey, Tagging[]>
  notesOf: Map<AdKey, Note[]>
  membersOf: Map<string, Member[]>
  attachedTo: Map<AdKey, KeptFile[]>
  /** The ads that have a transcript. */
  transcribed: Set<string>
}

type Rows = [(Kept | undefined)[], (Rating | undefined)[], Tagging[], Note[], Member[], KeptFile[], string[]]

function byKey<Row extends { key: AdKey }>(rows: (Row | undefined)[]): Map<AdKey, Row> {
  return new Map(rows.flatMap((row) => (row ? [[row.key, row]] : [])))
}

function byAd<Row extends { ad: AdKey }>(rows: Row[]): Map<AdKey, Row[]> {
  return Map.groupBy(rows, ({ ad }) => ad)
}

function grouped([kept, ratings, tags, notes, members, attached, transcribed]: Rows): Additions {
  return {
    keptOf: byKey(kept),
    ratingOf: byKey(ratings),
    tagsOf: byAd(tags),
    notesOf: byAd(notes.sort((a, b) => a.writtenAt - b.writtenAt)),
    membersOf: Map.groupBy(members, ({ item }) => item),
    attachedTo: byAd(attached),
    transcribed: new Set(transcribed),
  }
}

function additionsOf(db: Database, keys: AdKey[]): Promise<Additions> {
  return Promise.all([
    db.kept.bulkGet(keys),
    db.ratings.bulkGet(keys),
    db.tags
      .where('key')
      .startsWithAnyOf(keys.map((key) => `${key} `))
      .toArray(),
    db.notes.where('ad').anyOf(keys).toArray(),
    db.members.where('item').anyOf(keys).toArray(),
    db.files
      .where('key')
      .startsWithAnyOf(keys.map((key) => `${key} attachment-`))
      .toArray(),
    Promise.resolve(keys),
  ]).then(grouped)
}

/** Of every ad. A cursor makes a round trip for each row, so for a good part of the library this is quicker. */
export function allAdditions(db: Database): Promise<Additions> {
  return Promise.all([
    db.kept.toArray(),
    db.ratings.toArray(),
    db.tags.toArray(),
    db.notes.toArray(),
    db.members.toArray(),
    db.files
      .toCollection()
      .primaryKeys()
      .then(async (keys) => {
        const attached = await db.files.bulkGet(keys.filter((key) => key.includes(' attachment-')))
        return attached.filter((file): file is KeptFile => file?.role.startsWith('attachment-') === true)
      }),
    db.transcripts.toCollection().primaryKeys(),
  ]).then(grouped)
}

/** Ads with all that the user has added to them. The folders with the keys `within` are listed before the others. */
export async function readExported(
  db: Database,
  keys: readonly AdKey[],
  within: readonly string[] = [],
  additions?: Promise<Additions>,
): Promise<ExportedAd[]> {
  const some = [...keys]
  const [ads, { keptOf, ratingOf, tagsOf, notesOf, membersOf, attachedTo, transcribed }, folders] =
    await Promise.all([readAds(db, some), additions ?? additionsOf(db, some), db.folders.toArray()])
  const transcriptOf = byKey(await db.transcripts.bulkGet(some.filter((key) => transcribed.has(key))))
  const folderOf = byKey(folders)

  return ads.flatMap((ad): ExportedAd[] => {
    if (!ad) return []
    const spoken = transcriptOf.get(ad.key)
    const item = {
      ad,
      keptAt: keptOf.get(ad.key)?.keptAt,
      stars: ratingOf.get(ad.key)?.stars,
      tags: tagsOf.get(ad.key)?.map(({ tag }) => tag) ?? [],
      folders: (membersOf.get(ad.key) ?? [])
        .flatMap(({ folder }) => folderOf.get(folder) ?? [])
        .sort(
          (a, b) =>
            Number(within.includes(b.key)) - Number(within.includes(a.key)) || a.name.localeCompare(b.name),
        )
        .map(({ name }) => name),
      notes: notesOf.get(ad.key)?.map(({ text, writtenAt, moment }) => ({ text, writtenAt, moment })) ?? [],
      transcript: spoken && { segments: spoken.segments, hook: spoken.hook, language: spoken.language },
      attachments: attachedTo.get(ad.key)?.map(({ role }) => role) ?? [],
    }
    return [item]
  })
}

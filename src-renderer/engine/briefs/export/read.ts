import type { ExportedAd } from '@contract/operations/export'
import type { AdKey } from '@contract/records/ad'
import type { Member } from '@contract/tables/folders'
import type { KeptFile } from '@contract/tables/library'
import type { Note, Tagging } from '@contract/tables/organise'
import type { Database } from '../../database'
import { readAds } from '../../library/read'

/** The rows of which an ad can have many, by ad. */
export interface Additions {
  tagsOf: Map<AdKey, Tagging[]>
  notesOf: Map<AdKey, Note[]>
  membersOf: Map<string, Member[]>
  attachedTo: Map<AdKey, KeptFile[]>
}

function byAd<Row extends { ad: AdKey }>(rows: Row[]): Map<AdKey, Row[]> {
  return Map.groupBy(rows, ({ ad }) => ad)
}

function grouped([tags, notes, members, attached]: [Tagging[], Note[], Member[], KeptFile[]]): Additions {
  return {
    tagsOf: byAd(tags),
    notesOf: byAd(notes.sort((a, b) => a.writtenAt - b.writtenAt)),
    membersOf: Map.groupBy(members, ({ item }) => item),
    attachedTo: byAd(attached),
  }
}

function additionsOf(db: Database, keys: AdKey[]): Promise<Additions> {
  return Promise.all([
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
  ]).then(grouped)
}

/** Of every ad. A cursor makes a round trip for each row, so for a good part of the library this is quicker. */
export function allAdditions(db: Database): Promise<Additions> {
  return Promise.all([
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
  ]).then(grouped)
}

/** Ads with all that the user has added to them. A folder called `firstFolder` is listed before the others. */
export async function readExported(
  db: Database,
  keys: readonly AdKey[],
  firstFolder?: string,
  additions?: Promise<Additions>,
): Promise<ExportedAd[]> {
  const some = [...keys]
  const [ads, kept, ratings, transcripts, { tagsOf, notesOf, membersOf, attachedTo }, folders] =
    await Promise.all([
      readAds(db, some),
      db.kept.bulkGet(some),
      db.ratings.bulkGet(some),
      db.transcripts.bulkGet(some),
      additions ?? additionsOf(db, some),
      db.folders.toArray(),
    ])
  const folderNames = new Map(folders.map(({ key, name }) => [key, name]))

  return ads.flatMap((ad, at): ExportedAd[] => {
    if (!ad) return []
    const spoken = transcripts[at]
    const item = {
      ad,
      keptAt: kept[at]?.keptAt,
      stars: ratings[at]?.stars,
      tags: tagsOf.get(ad.key)?.map(({ tag }) => tag) ?? [],
      folders: (membersOf.get(ad.key) ?? [])
        .flatMap(({ folder }) => folderNames.get(folder) ?? [])
        .sort((a, b) => Number(b === firstFolder) - Number(a === firstFolder) || a.localeCompare(b)),
      notes: notesOf.get(ad.key)?.map(({ text, writtenAt, moment }) => ({ text, writtenAt, moment })) ?? [],
      transcript: spoken && { segments: spoken.segments, hook: spoken.hook, language: spoken.language },
      attachments: attachedTo.get(ad.key)?.map(({ role }) => role) ?? [],
    }
    return [item]
  })
}

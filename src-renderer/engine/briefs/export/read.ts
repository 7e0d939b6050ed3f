import type { ExportedAd } from '@contract/operations/export'
import type { AdKey } from '@contract/records/ad'
import type { Database } from '../../database'
import { readAds } from '../../library/read'

/** Ads with all that the user has added to them. A folder called `firstFolder` is listed before the others. */
export async function readExported(
  db: Database,
  keys: readonly AdKey[],
  firstFolder?: string,
): Promise<ExportedAd[]> {
  const some = [...keys]
  const [ads, kept, ratings, transcripts, tags, notes, members, attached, folders] = await Promise.all([
    readAds(db, some),
    db.kept.bulkGet(some),
    db.ratings.bulkGet(some),
    db.transcripts.bulkGet(some),
    db.tags
      .where('key')
      .startsWithAnyOf(some.map((key) => `${key} `))
      .toArray(),
    db.notes.where('ad').anyOf(some).sortBy('writtenAt'),
    db.members.where('item').anyOf(some).toArray(),
    db.files
      .where('key')
      .startsWithAnyOf(some.map((key) => `${key} attachment-`))
      .toArray(),
    db.folders.toArray(),
  ])
  const byAd = <Row extends { ad: AdKey }>(rows: Row[]): Map<AdKey, Row[]> =>
    Map.groupBy(rows, ({ ad }) => ad)
  const [tagsOf, notesOf, attachedTo] = [byAd(tags), byAd(notes), byAd(attached)]
  const membersOf = Map.groupBy(members, ({ item }) => item)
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

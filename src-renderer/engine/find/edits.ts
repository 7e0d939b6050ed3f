import type { Change } from '@contract/journal'
import type { AdKey } from '@contract/records/ad'
import type { AdFacts, FactEdit, IndexEdit } from '@contract/search/protocol'

/** A table with a row for each ad, as one fact. A deleted row clears it. */
function fact<Fact extends keyof AdFacts, Row extends { key: AdKey }>(
  set: Fact,
  rows: Row[] = [],
  deleted: AdKey[] = [],
  valueOf: (row: Row) => AdFacts[Fact],
): FactEdit {
  return {
    set,
    keys: [...deleted, ...rows.map((row) => row.key)],
    values: [...deleted.map(() => null), ...rows.map(valueOf)],
  } as FactEdit
}

/** A two-part key, whose first part holds no space. */
function split(key: string): [string, string] {
  const space = key.indexOf(' ')
  return [key.slice(0, space), key.slice(space + 1)]
}

function links(link: 'tags' | 'folders', linked: boolean, pairs: [AdKey, string][] = []): IndexEdit[] {
  return [...Map.groupBy(pairs, ([, value]) => value)].map(([value, group]) => ({
    link,
    value,
    linked,
    keys: group.map(([ad]) => ad),
  }))
}

/** What a stretch of the journal means to the index. Each row must be in it once, as `combine` leaves it. */
export function indexEdits({ put = {}, del = {} }: Change): IndexEdit[] {
  const shapes = put.files?.flatMap(({ ad, role, width, height }) =>
    width && height && (role === 'picture' || role === 'video') ? [{ key: ad, ratio: width / height }] : [],
  )
  const unfiled = del.members?.map(split).map(([folder, item]): [AdKey, string] => [item, folder])
  const filed = put.members?.map(({ item, folder }): [AdKey, string] => [item, folder])
  const tagged = put.tags?.map(({ ad, tag }): [AdKey, string] => [ad, tag])

  return [
    { forget: del.ads ?? [] },
    fact('keptAt', put.kept, del.kept, (row) => row.keptAt),
    fact('place', put.kept, del.kept, (row) => (row.trashedAt === undefined ? 'library' : 'trash')),
    { records: put.ads ?? [] },
    fact('ratio', shapes, [], (shape) => shape.ratio),
    fact('rating', put.ratings, del.ratings, (row) => row.stars),
    fact('transcript', put.transcripts, del.transcripts, (row) => row.segments),
    fact('screenText', put.screenTexts, del.screenTexts, (row) => row.text),
    fact('stack', put.stacks, del.stacks, (row) => row.stack),
    ...links('tags', false, del.tags?.map(split)),
    ...links('tags', true, tagged),
    ...links('folders', false, unfiled),
    ...links('folders', true, filed),
    { dropNotes: del.notes ?? [] },
    { notes: put.notes ?? [] },
  ]
}

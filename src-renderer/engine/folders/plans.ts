import type { Change } from '@contract/journal'
import type { AdKey } from '@contract/records/ad'
import { maxFolderNameLength } from '@contract/service/limits'
import { memberKey, type Folder } from '@contract/tables/folders'
import type { Database } from '../database'
import { addItems } from './sync/edits'

/** The name itself, or the first of "Name 2", "Name 3" that is not taken. */
export function freeName(name: string, taken: readonly string[]): string {
  const wanted = name.trim() || 'Folder'
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? '' : ` ${count}`
    const candidate = wanted.slice(0, maxFolderNameLength - suffix.length).toWellFormed() + suffix
    if (!taken.includes(candidate)) return candidate
  }
}

/** A new ads folder on this computer only. */
export async function planLocalFolder(
  db: Database,
  name: string,
): Promise<{ change: Change; folder: Folder }> {
  const taken = (await db.folders.toArray()).filter(({ kind }) => kind === 'ads').map((each) => each.name)
  const folder: Folder = {
    key: crypto.randomUUID(),
    kind: 'ads',
    name: freeName(name, taken),
    createdAt: Date.now(),
  }
  return { change: { put: { folders: [folder] } }, folder }
}

/** The items, once each, that a folder holds and that it lacks. */
export async function sortByMembership(
  db: Database,
  folder: string,
  items: readonly string[],
): Promise<{ held: string[]; lacking: string[] }> {
  const distinct = [...new Set(items)]
  const members = await db.members.bulkGet(distinct.map((item) => memberKey(folder, item)))
  return {
    held: distinct.filter((_, index) => members[index]),
    lacking: distinct.filter((_, index) => !members[index]),
  }
}

/**
 * Puts ads into the folder with this key, which may be made by the same entry. It does not keep them: combine it with
 * `planKeep`. In a synced folder they are sent to the server, which the inverse of this change would not take back.
 */
export async function planAddAds(db: Database, folder: string, keys: readonly AdKey[]): Promise<Change> {
  const [{ lacking }, mirror] = await Promise.all([
    sortByMembership(db, folder, keys),
    db.mirrors.get(folder),
  ])
  const earlier = mirror ? await db.intents.bulkGet(lacking.map((key) => memberKey(folder, key))) : []
  const known = {
    mirrors: new Map(mirror && [[folder, mirror]]),
    intents: new Map(earlier.flatMap((intent) => (intent ? [[intent.key, intent]] : []))),
  }
  return addItems(known, folder, lacking, Date.now())
}

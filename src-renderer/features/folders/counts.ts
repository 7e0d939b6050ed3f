import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'

/** How many items each folder shows. Ads in the trash keep their folders but are not counted. */
export function useFolderCounts(): (folder: string) => number | undefined {
  const counts = useLive(async () => {
    const [folders, trashed] = await Promise.all([
      db.folders.toCollection().primaryKeys(),
      db.kept.orderBy('trashedAt').primaryKeys(),
    ])
    const hidden = Map.groupBy(
      await db.members.where('item').anyOf(trashed).toArray(),
      (member) => member.folder,
    )
    const totals = await Promise.all(folders.map((folder) => db.members.where({ folder }).count()))
    return new Map(
      folders.map((folder, at) => [folder, (totals[at] ?? 0) - (hidden.get(folder)?.length ?? 0)]),
    )
  })
  return (folder) => counts.value?.get(folder)
}

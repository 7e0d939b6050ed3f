import type { Folder } from '@contract/tables/folders'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { useCounts } from '../library/counts'

/** How many items a folder shows. Ads in the trash keep their folders but are not counted. */
export function useFolderCounts(): (folder: Folder) => number | undefined {
  const ads = useCounts()
  const brands = useLive(async () => {
    const keys = await db.folders.filter(({ kind }) => kind !== 'ads').primaryKeys()
    return new Map(
      await Promise.all(
        keys.map(async (folder) => [folder, await db.members.where({ folder }).count()] as const),
      ),
    )
  })
  return ({ key, kind }) => (kind === 'ads' ? ads.value?.folders : brands.value)?.get(key)
}

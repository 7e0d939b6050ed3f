import type { Folder } from '@contract/tables/folders'
import type { WatchedSearch, WatchTarget } from '@contract/tables/watch'
import { engine } from '@renderer/app/links/engine'
import { router } from '@renderer/app/router'
import { showToast } from '@renderer/components/feedback/toasts'
import { plural } from '@renderer/components/format'

async function add(targets: WatchTarget[], name: string): Promise<void> {
  const added = await engine('watch.add', targets)
  const elsewhere = router.currentRoute.value.path !== '/watch'
  showToast({
    text: added > 0 ? `Watching ${name}` : `You already watch ${name}`,
    action: elsewhere ? { label: 'Open Watch', run: () => router.push('/watch') } : undefined,
  })
}

export function watchBrands(brandIds: readonly string[]): Promise<void> {
  const [only = '', ...others] = brandIds
  return add(
    brandIds.map((brand) => ({ brand })),
    others.length > 0 ? plural(brandIds.length, 'brand') : only,
  )
}

export function watchSearch(search: WatchedSearch): Promise<void> {
  return add([{ search }], `“${search.name}”`)
}

/** Watches whichever brands the folder holds at each check. */
export function watchFolder({ key, name }: Folder): Promise<void> {
  return add([{ folder: key }], `the brands in “${name}”`)
}

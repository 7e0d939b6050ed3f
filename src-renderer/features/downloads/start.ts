import type { AdListCall } from '@contract/service/endpoints'
import type { DownloadSource } from '@contract/tables/jobs'
import { openDialog } from '@renderer/components/feedback/dialogs'

/**
 * Shows the plan of a bulk download and starts it if the user agrees.
 * `downloadAds({ name: folder.name, folders: [folder.key] })`
 */
export async function downloadAds(source: DownloadSource): Promise<void> {
  // A copy, because a Vue proxy anywhere in it could not be sent to the engine.
  await openDialog(import('./PlanDialog.vue'), {
    source: JSON.parse(JSON.stringify(source)) as DownloadSource,
  })
}

/** A whole list, named after its brand and keywords. */
export function downloadList(call: AdListCall): Promise<void> {
  const { q, brand_id }: Record<string, unknown> = call.params
  const name = [brand_id, q].filter((part) => typeof part === 'string').join(' ')
  return downloadAds({ name: name.replace(/\s+/g, ' ') || 'Search results', calls: [call] })
}

export async function downloadFromLinks(): Promise<void> {
  const links = await openDialog<string[]>(import('./LinksDialog.vue'))
  if (links) await downloadAds({ name: 'From links', links })
}

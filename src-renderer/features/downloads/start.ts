import type { DownloadSource } from '@contract/tables/jobs'
import { openDialog } from '@renderer/components/feedback/dialogs'

/**
 * Shows the plan of a bulk download and starts it if the user agrees. The source must hold no Vue proxy.
 * `downloadAds({ name: folder.name, folders: [folder.key] })`
 */
export async function downloadAds(source: DownloadSource): Promise<void> {
  await openDialog(import('./PlanDialog.vue'), { source })
}

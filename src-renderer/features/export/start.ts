import type { Cell } from '@contract/operations/export'
import type { AdKey } from '@contract/records/ad'
import { main } from '@renderer/app/links/main'
import { openDialog } from '@renderer/components/feedback/dialogs'
import { showToast } from '@renderer/components/feedback/toasts'

/** Opens the export dialog. `name` is offered for the folder or ZIP. `within` has the folders that the ads are taken from. */
export async function exportAds(keys: readonly AdKey[], name: string, within: string[] = []): Promise<void> {
  if (keys.length === 0) return showToast({ text: 'There are no ads to export' })
  await openDialog(import('./ExportDialog.vue'), { keys: [...keys], name, within })
}

/** Asks where, and saves rows as a CSV file that is safe to open in a spreadsheet. The first row is the header. */
export async function exportTable(name: string, rows: Cell[][]): Promise<void> {
  const { path } = await main('export.table', { name, rows })
  showToast({
    text: `Saved ${path.split(/[/\\]/).at(-1) ?? path}`,
    action: { label: 'Show in folder', run: () => main('export.reveal') },
  })
}

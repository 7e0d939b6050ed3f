import { Share, Trash2 } from '@lucide/vue'
import type { Brief } from '@contract/tables/briefs'
import { db, engine } from '@renderer/app/links/engine'
import { router } from '@renderer/app/router'
import { openDialog } from '@renderer/components/feedback/dialogs'
import type { MenuItem } from '@renderer/components/feedback/menu'
import { showUndoable } from '@renderer/components/feedback/undo'
import { readReferences } from '@renderer/engine/briefs/read'

export async function exportBrief(briefKey: string): Promise<void> {
  const keys = (await readReferences(db, briefKey)).map(({ ad }) => ad)
  await openDialog(import('./BriefExportDialog.vue'), { briefKey, keys })
}

async function deleteBrief({ key, title }: Brief): Promise<void> {
  await engine('briefs.delete', key)
  await router.push('/briefs')
  showUndoable(`Deleted “${title}”. Its ads stay in your library.`)
}

export function briefMenu(brief: Brief): MenuItem[] {
  return [
    { label: 'Export…', icon: Share, group: 0, run: () => exportBrief(brief.key) },
    { label: 'Delete the brief', icon: Trash2, group: 1, run: () => deleteBrief(brief) },
  ]
}

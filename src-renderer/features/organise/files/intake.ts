import { shallowRef } from 'vue'
import type { Intake } from '@contract/operations/library'
import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { main } from '@renderer/app/links/main'
import { router } from '@renderer/app/router'
import { openDialog } from '@renderer/components/feedback/dialogs'
import { showToast, type Toast } from '@renderer/components/feedback/toasts'
import { undo } from '@renderer/components/feedback/undo'
import { plural } from '@renderer/components/format'
import type { Card } from '@renderer/engine/library/read'
import { libraryTask } from '../long-work'
import { makeCovers } from './covers'

/** The ad whose details are on show, which dropped files can be attached to. */
export const inspected = shallowRef<Card>()

/** The key of the folder on show. */
export function openFolder(): string | undefined {
  return /^\/folders\/([^/]+)$/.exec(router.currentRoute.value.path)?.[1]
}

/** A toast where all went well, and otherwise a dialog that says what did not. */
async function report(
  { skipped, stopped }: Intake,
  summary: string,
  action?: Toast['action'],
): Promise<void> {
  const covering = makeCovers()
  if (skipped.length === 0 && (!stopped || stopped.code === 'cancelled'))
    showToast({ text: stopped ? `Cancelled. ${summary}` : summary, action })
  else void openDialog(import('./IntakeReport.vue'), { summary, skipped, stopped })
  await covering
}

/** Gives the items that the files now are, whether new or not. */
export async function importPaths(paths: string[]): Promise<AdKey[]> {
  if (paths.length === 0) return []
  const folder = openFolder()
  const intake = await libraryTask('import', 'Importing', () => engine('files.import', paths, folder))
  const { added, already, restored } = intake
  const known = already.length - restored
  const summary = [
    added.length > 0 && `Imported ${plural(added.length, 'file')}.`,
    restored > 0 && `Restored ${plural(restored, 'file')} from the trash.`,
    known > 0 && `${plural(known, 'file was', 'files were')} in your library already.`,
  ]
  await report(
    intake,
    summary.filter(Boolean).join(' ') || 'No picture or video was imported.',
    added.length + restored > 0 ? { label: 'Undo', run: undo } : undefined,
  )
  return [...added, ...already]
}

export async function attachPaths(ad: AdKey, paths: string[]): Promise<void> {
  if (paths.length === 0) return
  const intake = await libraryTask('import', 'Attaching', () => engine('files.attach', ad, paths))
  const count = intake.attached.length
  await report(intake, count > 0 ? `Attached ${plural(count, 'file')}.` : 'No picture or video was attached.')
}

export async function pickAndImport(folders: boolean): Promise<AdKey[]> {
  return importPaths(await main('session.pickFiles', { folders }))
}

export async function pickAndAttach(ad: AdKey): Promise<void> {
  await attachPaths(ad, await main('session.pickFiles', {}))
}

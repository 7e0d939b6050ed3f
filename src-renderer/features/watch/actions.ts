import { BookmarkPlus, EyeOff, RefreshCw, Store } from '@lucide/vue'
import { unaskedRequests } from '@contract/service/limits'
import type { Watch } from '@contract/tables/watch'
import { db, engine } from '@renderer/app/links/engine'
import { router } from '@renderer/app/router'
import { confirmCost } from '@renderer/components/feedback/cost'
import { openDialog } from '@renderer/components/feedback/dialogs'
import type { MenuItem } from '@renderer/components/feedback/menu'
import { showToast } from '@renderer/components/feedback/toasts'
import { showUndoable } from '@renderer/components/feedback/undo'
import { estimateCost } from '@renderer/engine/watch/schedule'
import { readSubjects, type Subject } from '@renderer/engine/watch/subjects'
import { brandPath } from '../brands/path'

/** The size of a listing shows only as it is read, so a check that outgrows its price asks again. */
async function checkWithin(keys: string[], requests: number, title: string): Promise<void> {
  if (!(await confirmCost(requests, title, 'Check now'))) return
  const { changes, unreached } = await engine('watch.check', keys, requests)
  if (changes || unreached.length === 0) showToast({ text: `Checked: ${changes || 'no new changes'}` })
  if (unreached.length > 0)
    await checkWithin(unreached, requests * 3, 'There are more ads than expected. Go on?')
}

/** Checks these subjects, or all of them. */
export async function checkNow(keys?: string[]): Promise<void> {
  const subjects = (await readSubjects(db)).filter(({ key }) => keys?.includes(key) ?? true)
  if (subjects.length === 0) return showToast({ text: 'You are not watching anything yet' })
  const requests = Math.max(unaskedRequests, Math.round(estimateCost(subjects) * 1.1))
  await checkWithin(
    subjects.map(({ key }) => key),
    requests,
    'Check now?',
  )
}

export async function markRead(subjects: Subject[]): Promise<void> {
  await engine(
    'watch.markRead',
    subjects.map(({ key }) => key),
  )
  showUndoable('Marked as read')
}

async function stopWatching({ key }: Watch, name: string): Promise<void> {
  await engine('watch.remove', key)
  await router.push('/watch')
  showUndoable(`Stopped watching ${name}`)
}

export function menuOfWatch(watch: Watch, name: string): MenuItem[] {
  const keep = (): unknown => openDialog(import('./KeepDialog.vue'), { watch, name })
  return [
    { label: 'Keep new ads automatically…', icon: BookmarkPlus, group: 1, run: keep },
    { label: 'Stop watching', icon: EyeOff, group: 2, run: () => stopWatching(watch, name) },
  ]
}

/** A brand that is watched only through a folder is kept and dropped with that folder. */
export function menuOfSubject({ key, name, brand, watches }: Subject): MenuItem[] {
  const own = watches.find((watch) => watch.key === key)
  return [
    { label: 'Check now', icon: RefreshCw, group: 0, run: () => checkNow([key]) },
    ...(brand
      ? [{ label: 'Go to the brand', icon: Store, group: 0, run: () => router.push(brandPath(brand)) }]
      : []),
    ...(own ? menuOfWatch(own, name) : []),
  ]
}

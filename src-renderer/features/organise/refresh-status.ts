import { liveQuery } from 'dexie'
import { isPlatform, splitAdKey, type AdKey } from '@contract/records/ad'
import { unaskedRequests } from '@contract/service/limits'
import { db, engine } from '@renderer/app/links/engine'
import { describeCost } from '@renderer/components/feedback/cost'
import { confirm } from '@renderer/components/feedback/dialogs'
import { showToast } from '@renderer/components/feedback/toasts'
import { plural, wholeNumber } from '@renderer/components/format'
import { statusProgress, type StatusReport } from '@renderer/engine/organise/status'
import { mostRequests } from '@renderer/engine/organise/status-route'
import { showingProgress } from './long-work'

export const inCatalogue = (key: AdKey): boolean => isPlatform(splitAdKey(key).source)

export function refreshLabel(keys: readonly AdKey[]): string {
  const most = mostRequests(keys.filter(inCatalogue).length)
  return `Refresh status (${most > 1 ? 'up to ' : ''}${plural(most, 'request')})`
}

function summary({ checked, changed, gone, requests, stopped }: StatusReport): string {
  const done = [
    `Checked ${plural(checked, 'ad')} with ${plural(requests, 'request')}.`,
    changed > 0 ? `${wholeNumber(changed)} changed status.` : 'No status changed.',
    gone > 0 && `${plural(gone, 'is', 'are')} no longer in the catalogue.`,
  ]
  return [...(checked > 0 ? done : []), stopped?.message].filter(Boolean).join(' ')
}

export async function refreshStatus(selected: readonly AdKey[]): Promise<void> {
  const keys = selected.filter(inCatalogue)
  const most = mostRequests(keys.length)
  const title = `Refresh the status of ${plural(keys.length, 'ad')}?`
  const text = `This takes up to ${describeCost(most)}. It is usually far fewer, because one page of the brands’ lists answers for up to 100 ads.`
  if (most > unaskedRequests && !(await confirm({ title, text, action: 'Refresh' }))) return

  const report = await showingProgress(
    'Refreshing status',
    () => engine('status.cancel'),
    (work) => {
      const following = liveQuery(() => statusProgress.read(db)).subscribe((progress) => {
        if (!progress) return
        const { checked, total, requests } = progress
        work.done = checked / total
        work.detail = `${wholeNumber(checked)} of ${plural(total, 'ad')}, ${plural(requests, 'request')}`
      })
      return engine('status.refresh', keys).finally(() => following.unsubscribe())
    },
  )
  showToast({ text: summary(report), failed: report.stopped && report.stopped.code !== 'cancelled' })
}

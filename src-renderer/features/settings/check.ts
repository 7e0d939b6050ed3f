import { shallowRef } from 'vue'
import type { CheckReport } from '@contract/operations/library'
import { engine } from '@renderer/app/links/engine'
import { main } from '@renderer/app/links/main'
import { router } from '@renderer/app/router'
import { showToast } from '@renderer/components/feedback/toasts'
import { plural } from '@renderer/components/format'
import { libraryTask } from '@renderer/features/organise/long-work'

// A check outlives the settings page, so its state does too.
export const checking = shallowRef(false)
export const lastCheck = shallowRef<CheckReport>()

export function checkSummary({ checked, problemCount, damagedEntries }: CheckReport): string {
  const problems = problemCount + damagedEntries
  return `Checked ${plural(checked, 'file')}. ${problems > 0 ? `Found ${plural(problems, 'problem')}.` : 'All is well.'}`
}

export async function checkLibrary(): Promise<void> {
  if (checking.value) return
  checking.value = true
  try {
    const report = await libraryTask('check', 'Checking the library', () => main('library.check'))
    lastCheck.value = report
    if (router.currentRoute.value.path !== '/settings')
      showToast({
        text: checkSummary(report),
        action: { label: 'Details', run: () => router.push('/settings') },
      })
    await engine('files.fetch', report.fetchAgain)
  } finally {
    checking.value = false
  }
}

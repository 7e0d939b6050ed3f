import { computed, onScopeDispose, shallowRef, type Ref } from 'vue'
import { toFailure } from '@contract/failure'
import type { ExportEvents, ExportResult } from '@contract/operations/export'
import { main, useMainEvent } from '@renderer/app/links/main'

export interface ExportRun {
  /** From the click until it ends, the time in the native dialog included. */
  running: Readonly<Ref<boolean>>
  progress: Readonly<Ref<ExportEvents['export.progress'] | undefined>>
  secondsLeft: Readonly<Ref<number | undefined>>
  result: Ref<ExportResult | undefined>
  problem: Readonly<Ref<string | undefined>>
  start: (work: () => Promise<ExportResult>) => Promise<void>
  cancel: () => void
}

/** The course of a dialog's export. Closing the dialog cancels it. */
export function useExportRun(): ExportRun {
  const running = shallowRef(false)
  const progress = shallowRef<ExportEvents['export.progress']>()
  const result = shallowRef<ExportResult>()
  const problem = shallowRef<string>()
  let startedAt = 0

  useMainEvent('export.progress', (now) => {
    if (!progress.value) startedAt = performance.now()
    if (running.value) progress.value = now
  })

  const secondsLeft = computed(() => {
    const { done, total } = progress.value ?? { done: 0, total: 0 }
    const seconds = (performance.now() - startedAt) / 1000
    return done > 0 && seconds > 1 ? (seconds / done) * (total - done) : undefined
  })

  async function start(work: () => Promise<ExportResult>): Promise<void> {
    if (running.value) return
    running.value = true
    problem.value = undefined
    try {
      result.value = await work()
    } catch (error) {
      const { code, message } = toFailure(error)
      if (code !== 'cancelled') problem.value = message
    }
    running.value = false
    progress.value = undefined
  }

  function cancel(): void {
    if (running.value) void main('export.cancel')
  }
  onScopeDispose(cancel)

  return { running, progress, secondsLeft, result, problem, start, cancel }
}

import { shallowRef } from 'vue'
import { failedWith, toFailure } from '@contract/failure'

export interface Toast {
  text: string
  failed?: boolean
  action?: { label: string; run: () => unknown }
}

export const toasts = shallowRef<Toast[]>([])

export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((each) => each !== toast)
}

/** A passing message. It replaces the one before, so that quick work does not pile them up; failures stay longer. */
export function showToast(toast: Toast): void {
  toasts.value = [...toasts.value.filter((each) => each.failed && each.text !== toast.text).slice(-2), toast]
  setTimeout(() => dismiss(toast), toast.failed ? 10_000 : 5_000)
}

export function showFailure(error: unknown): void {
  if (failedWith(error, 'cancelled')) return
  const { code, message } = toFailure(error)
  if (code === 'unexpected') console.error(error)
  showToast({ text: message, failed: true })
}

/** Runs something that the user asked for, and tells them if it fails. */
export function attempt(work: () => unknown): void {
  Promise.try(work).catch(showFailure)
}

import { shallowRef, type Component } from 'vue'

export interface OpenDialog {
  id: string
  component: Component
  props: object
  close: (result?: unknown) => void
}

export const dialogs = shallowRef<OpenDialog[]>([])

/**
 * Shows a component that wraps `AppDialog`, and gives what it emits with `close`: nothing if it was dismissed.
 * `openDialog<string>(import('./NameDialog.vue'), { name })`
 */
export async function openDialog<Result = undefined>(
  loading: Promise<{ default: Component }>,
  props: object = {},
): Promise<Result | undefined> {
  const { default: component } = await loading
  const { promise, resolve } = Promise.withResolvers<unknown>()
  const dialog: OpenDialog = { id: crypto.randomUUID(), component, props, close: resolve }
  const focused = document.activeElement

  dialogs.value = [...dialogs.value, dialog]
  const result = await promise
  dialogs.value = dialogs.value.filter((each) => each !== dialog)
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true })
  return result as Result | undefined
}

export interface Question {
  title: string
  text: string
  /** The button that says yes, named for what it does. */
  action: string
  danger?: boolean
}

export async function confirm(question: Question): Promise<boolean> {
  return (await openDialog<boolean>(import('./ConfirmDialog.vue'), question)) ?? false
}

export interface NameQuestion {
  title: string
  action: string
  initial?: string
  maxLength?: number
}

/** Gives the trimmed name, or nothing if the user thinks better of it. */
export function askName(question: NameQuestion): Promise<string | undefined> {
  return openDialog<string>(import('./NameDialog.vue'), question)
}

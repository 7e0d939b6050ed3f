import { nextTick, shallowRef } from 'vue'
import { router } from '@renderer/app/router'

/** The search field of the view on show, if it has one. */
export const searchField = shallowRef<HTMLInputElement>()

export async function focusSearch(): Promise<void> {
  if (!searchField.value?.isConnected) {
    await router.push('/library')
    await nextTick()
  }
  searchField.value?.focus()
  searchField.value?.select()
}

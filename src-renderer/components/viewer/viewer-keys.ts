import { useEventListener } from '@vueuse/core'
import { isTyping } from '@renderer/app/shortcuts'
import { dialogs } from '../feedback/dialogs'
import { menu } from '../feedback/menu'
import { runKey, type KeyGroup } from '../player/transport-keys'

function isUnderAnotherLayer(): boolean {
  return (
    dialogs.value.length > 0 ||
    menu.value !== undefined ||
    [...document.querySelectorAll('.n-popover-shared, .n-select-menu')].some((layer) =>
      layer.checkVisibility(),
    )
  )
}

/** The viewer's own keys, then `otherwise`, which says whether it had a use for the key. */
export function useViewerKeys(keys: () => KeyGroup[], otherwise: (event: KeyboardEvent) => boolean): void {
  // Asked on the way down, because a dialog that Esc closes is gone by the time the event comes back up.
  let covered = false
  useEventListener('keydown', () => (covered = isUnderAnotherLayer()), { capture: true })

  let clicked = false
  useEventListener('pointerdown', () => (clicked = true))

  useEventListener('keydown', (event) => {
    if (event.key === 'Tab') clicked = false
    if (covered || event.defaultPrevented) return
    const focus = event.target instanceof HTMLElement ? event.target : document.body
    if (isTyping(event)) {
      if (event.key === 'Escape') focus.blur()
      return
    }
    // A control that the keyboard has reached keeps the keys that press it. One that was only clicked does not.
    if ([' ', 'Enter'].includes(event.key) && !clicked && focus.matches('button, a, [role=checkbox]')) return

    if (runKey(event, keys()) || otherwise(event)) event.preventDefault()
  })
}

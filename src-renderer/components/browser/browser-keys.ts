import { useEventListener } from '@vueuse/core'
import type { Target } from '@renderer/app/feature'
import { isCovered, isTyping, pressed } from '@renderer/app/shortcuts'
import { attempt } from '../feedback/toasts'
import { actionsFor } from './ad-actions'
import type { Selection } from './selection'

interface Browser {
  selection: Selection
  count: () => number
  /** Ads in a row, and on a screen. */
  steps: () => { row: number; screen: number }
  target: () => Target
  /** `quick` is a preview with no details. */
  open: (how: 'quick' | 'full') => void
}

const gridElement = (): HTMLElement | null => document.querySelector('main [role=grid]')

/** Runs the ad action that has this key, and says whether there was one. */
export function runActionKey(event: KeyboardEvent, target: Target): boolean {
  for (const action of actionsFor(target)) {
    const key = action.keys?.find((each) => pressed(event, each))
    if (key === undefined) continue
    attempt(() => action.run(target, key))
    return true
  }
  return false
}

/** The keys of a list of ads. They work wherever the focus is, unless a field, dialog or control needs them. */
export function useBrowserKeys({ selection, count, steps, target, open }: Browser): void {
  function move(event: KeyboardEvent): boolean {
    const { row, screen } = steps()
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -row,
      ArrowDown: row,
      PageUp: -screen,
      PageDown: screen,
      Home: -Infinity,
      End: Infinity,
    }
    const by = moves[event.key]
    if (by === undefined || event.altKey || event.metaKey) return false
    const from = selection.index.value
    const to =
      from < 0 && Number.isFinite(by) ? selection.lastIndex() : Math.max(0, Math.min(count() - 1, from + by))
    selection.select(to, event.shiftKey ? 'extend' : 'only')
    // Otherwise Space and Enter would still press the link or button that was clicked last.
    gridElement()?.focus({ preventScroll: true })
    return true
  }

  function handle(event: KeyboardEvent): boolean {
    const focus = event.target instanceof Element ? event.target : document.body
    if (pressed(event, 'Mod+A')) selection.selectAll()
    else if (pressed(event, 'Escape')) {
      selection.clear()
      // A focused grid with nothing selected points at its first ad.
      gridElement()?.blur()
    } else if (pressed(event, 'Enter') || pressed(event, 'Space')) {
      if (focus.closest('button, a, video, [role=checkbox], [role=switch]') || !selection.focused.value)
        return false
      open(event.key === 'Enter' ? 'full' : 'quick')
    } else
      return (
        (!focus.closest('video, [role=slider], [role=radiogroup]') && move(event)) ||
        runActionKey(event, target())
      )
    return true
  }

  useEventListener('keydown', (event) => {
    if (!event.defaultPrevented && !isTyping(event) && !isCovered() && handle(event)) event.preventDefault()
  })
}

import { shallowRef, type Component, type MaybeRefOrGetter } from 'vue'

export interface MenuItem {
  label: string
  icon?: Component
  shortcut?: string
  /** A line is drawn between items of different groups. */
  group?: number
  disabled?: boolean
  run: () => unknown
}

export const menu = shallowRef<{ x: number; y: number; items: MaybeRefOrGetter<MenuItem[]> }>()

/** Opens a menu at the pointer for a right click, and under the clicked button otherwise. */
export function openMenu(event: MouseEvent, items: MaybeRefOrGetter<MenuItem[]>): void {
  event.preventDefault()
  const button =
    event.type === 'click' && event.currentTarget instanceof Element ? event.currentTarget : undefined
  const { left, bottom } = button?.getBoundingClientRect() ?? { left: event.clientX, bottom: event.clientY }
  menu.value = { x: left, y: bottom, items }
}

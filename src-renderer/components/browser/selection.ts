import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import type { AdKey } from '@contract/records/ad'

export interface Selection {
  /** The ad that the keyboard is on and the inspector shows. */
  focused: Readonly<ShallowRef<AdKey | undefined>>
  index: ComputedRef<number>
  selected: Readonly<ShallowRef<ReadonlySet<AdKey>>>
  /** The selected ads in the list's order. */
  keys: ComputedRef<readonly AdKey[]>
  /** `toggle` is a Mod-click and `extend` a Shift-click. */
  select: (index: number, how?: 'only' | 'toggle' | 'extend') => void
  selectAll: () => void
  clear: () => void
  /** Where the arrows take up again after the selection was cleared. */
  lastIndex: () => number
}

export function useSelection(list: () => readonly AdKey[], listId: () => string): Selection {
  const focused = shallowRef<AdKey>()
  const selected = shallowRef<ReadonlySet<AdKey>>(new Set())
  let anchor: AdKey | undefined
  let lastFocused: AdKey | undefined
  /** Selections of a whole list, which need not be put in order. */
  const wholeLists = new WeakMap<ReadonlySet<AdKey>, readonly AdKey[]>()

  function select(index: number, how: 'only' | 'toggle' | 'extend' = 'only'): void {
    const key = list()[index]
    if (key === undefined) return
    const from = how === 'extend' && anchor ? list().indexOf(anchor) : -1
    if (from >= 0) {
      selected.value = new Set(list().slice(Math.min(from, index), Math.max(from, index) + 1))
    } else {
      selected.value = how === 'toggle' ? selected.value.symmetricDifference(new Set([key])) : new Set([key])
      anchor = key
    }
    focused.value = selected.value.has(key) ? key : [...selected.value].at(-1)
  }

  function clear(): void {
    lastFocused = focused.value ?? lastFocused
    focused.value = anchor = undefined
    selected.value = new Set()
  }

  // When the focused ad leaves the list, the one that takes its place is selected, so that triage can go on.
  watch([list, listId], ([keys, id], [keysBefore, idBefore]) => {
    if (id !== idBefore) {
      clear()
      lastFocused = undefined
    }
    if (focused.value === undefined) return
    const remaining = keys.filter((key) => selected.value.has(key))
    if (remaining.length > 0) {
      selected.value = new Set(remaining)
      if (!selected.value.has(focused.value)) focused.value = remaining[0]
      return
    }
    const place = keysBefore.findIndex((key) => selected.value.has(key))
    clear()
    select(Math.min(place, keys.length - 1))
  })

  return {
    focused,
    selected,
    index: computed(() => (focused.value === undefined ? -1 : list().indexOf(focused.value))),
    keys: computed(() => {
      if (wholeLists.get(selected.value) === list()) return list()
      return selected.value.size < 2 ? [...selected.value] : list().filter((key) => selected.value.has(key))
    }),
    select,
    clear,
    lastIndex: () => (lastFocused === undefined ? 0 : Math.max(0, list().indexOf(lastFocused))),
    selectAll: () => {
      selected.value = new Set(list())
      wholeLists.set(selected.value, list())
      focused.value ??= list()[0]
    },
  }
}

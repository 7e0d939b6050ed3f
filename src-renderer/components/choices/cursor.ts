import { computed, shallowRef, useId, watch, type ComputedRef, type InputHTMLAttributes, type Ref } from 'vue'

/** The place in a list of choices, moved with the arrows while the focus stays in the field above it. */
export interface Cursor {
  /** The list's element id. */
  id: string
  active: Ref<number>
  /** Attributes for the field. */
  field: ComputedRef<InputHTMLAttributes>
}

interface Options<Choice> {
  label: string
  typed: Ref<string>
  choices: () => Choice[]
  /** Told of Enter. */
  choose: (choice: Choice, event: KeyboardEvent) => void
  /** Nothing is active until the user types or moves, so that a stray Enter changes nothing. */
  startsIdle?: boolean
}

export function useCursor<Choice>({ label, typed, choices, choose, startsIdle }: Options<Choice>): Cursor {
  const id = useId()
  const active = shallowRef(0)
  watch(typed, (text) => (active.value = startsIdle && !text.trim() ? -1 : 0), {
    flush: 'sync',
    immediate: true,
  })

  function onKeydown(event: KeyboardEvent): void {
    if (event.isComposing) return
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    const choice = choices()[active.value]
    if (by) {
      active.value = Math.max(0, Math.min(choices().length - 1, active.value + by))
      document.getElementById(`${id}-${active.value}`)?.scrollIntoView({ block: 'nearest' })
    } else if (event.key === 'Enter' && choice !== undefined) choose(choice, event)
    else return
    event.preventDefault()
  }

  const field = computed(() => ({
    role: 'combobox',
    'aria-label': label,
    'aria-expanded': choices().length > 0,
    'aria-controls': id,
    'aria-activedescendant': choices()[active.value] === undefined ? undefined : `${id}-${active.value}`,
    onKeydown,
  }))
  return { id, active, field }
}

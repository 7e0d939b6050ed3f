import { useDebounceFn, useEventListener, useTimeoutFn } from '@vueuse/core'
import { onScopeDispose, type Ref } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { noteSeen, type Sightings } from './hiding'
import { localName } from './local'

const name = localName('seen')

export const sightings: Sightings = new Map(
  JSON.parse(localStorage.getItem(name) ?? '[]') as [AdKey, number][],
)
let unsaved = false

function save(): void {
  if (unsaved) localStorage.setItem(name, JSON.stringify([...sightings]))
  unsaved = false
}
const saveSoon = useDebounceFn(save, 3000)
addEventListener('pagehide', save)

export function forgetSightings(): void {
  sightings.clear()
  localStorage.removeItem(name)
}

/** The grid also draws rows that are out of sight, so each card is measured. Half of it must show. */
function cardsInSight(root: HTMLElement): AdKey[] {
  const view = root.querySelector('[role=grid]')?.parentElement?.getBoundingClientRect()
  return [...root.querySelectorAll<HTMLElement>('[data-ad]')].flatMap((card) => {
    const { top, bottom } = card.getBoundingClientRect()
    const middle = (top + bottom) / 2
    return view && middle > view.top && middle < view.bottom ? (card.dataset.ad ?? []) : []
  })
}

/** Notes the cards that the user rests on, not those that fly past. Call the result when the cards change. */
export function useSightings(root: Readonly<Ref<HTMLElement | null>>): () => void {
  const { start } = useTimeoutFn(
    () => {
      if (!root.value || document.hidden || !noteSeen(sightings, cardsInSight(root.value), Date.now())) return
      unsaved = true
      void saveSoon()
    },
    400,
    { immediate: false },
  )
  const restart = (): void => start()
  useEventListener(root, 'scroll', restart, { capture: true, passive: true })
  useEventListener(document, 'visibilitychange', restart)
  onScopeDispose(save)
  return restart
}

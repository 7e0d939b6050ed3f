import { useEventListener, useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { Term } from '@contract/search/text'
import { useScrollMemory } from './scroll-memory'
import type { Selection } from './selection'
import { useShownAds, type ShownAds } from './shown-ads'

/** What the grid and the table both take. */
export interface ListProps {
  keys: readonly AdKey[]
  listId: string
  selection: Selection
  terms: Term[]
}

export interface ShownRange {
  start: number
  end: number
}

export interface RowShape {
  columns: number
  rowHeight: number
  /** Room above the first row, which a sticky header may fill. */
  top: number
}

export interface VirtualRows<Shape> {
  shape: ComputedRef<Shape>
  rowCount: ComputedRef<number>
  /** Those on screen, with one more at each end. */
  rows: ComputedRef<{ index: number; top: number; keys: readonly AdKey[] }[]>
  ads: ComputedRef<ShownAds>
  /** Ads in a row, and on a screen. */
  steps: () => { row: number; screen: number }
}

/** The visible part of a list. Every row is as high as the next, so nothing here grows with the list. */
export function useVirtualRows<Shape extends RowShape>(
  scroller: Readonly<Ref<HTMLElement | null>>,
  list: ListProps,
  shapeAt: (width: number) => Shape,
  shown: (range: ShownRange) => void,
): VirtualRows<Shape> {
  const width = shallowRef(0)
  const height = shallowRef(0)
  const scrolled = shallowRef(0)
  useResizeObserver(scroller, ([entry]) => {
    width.value = entry?.contentRect.width ?? 0
    height.value = entry?.contentRect.height ?? 0
  })
  const readScroll = (): void => void (scrolled.value = scroller.value?.scrollTop ?? 0)
  useEventListener(scroller, 'scroll', readScroll, { passive: true })

  const shape = computed(() => shapeAt(width.value))
  const columns = computed(() => shape.value.columns)
  const rowCount = computed(() => Math.ceil(list.keys.length / columns.value))
  const rowAt = (offset: number): number => Math.floor((offset - shape.value.top) / shape.value.rowHeight)
  const first = computed(() => Math.max(0, rowAt(scrolled.value) - 1))
  const below = computed(
    () => height.value && Math.min(rowCount.value, rowAt(scrolled.value + height.value) + 2),
  )
  const topOf = (row: number): number => shape.value.top + row * shape.value.rowHeight

  const range = computed(() => ({
    start: first.value * columns.value,
    end: Math.min(list.keys.length, below.value * columns.value),
  }))
  const ads = useShownAds(() => ({
    keys: list.keys.slice(range.value.start, range.value.end),
    terms: list.terms,
  }))
  const rows = computed(() =>
    Array.from({ length: Math.ceil(ads.value.keys.length / columns.value) }, (_, n) => ({
      index: first.value + n,
      top: topOf(first.value + n),
      keys: ads.value.keys.slice(n * columns.value, (n + 1) * columns.value),
    })),
  )

  function revealFocus(): void {
    if (list.selection.index.value < 0) return
    const top = topOf(Math.floor(list.selection.index.value / columns.value))
    const lowest = top + shape.value.rowHeight - height.value
    scroller.value?.scrollTo({
      top: Math.min(top - shape.value.top, Math.max(lowest, scroller.value.scrollTop)),
    })
  }

  const measured = computed(() => (height.value > 0 ? scroller.value : null))
  useScrollMemory(measured, () => list.listId)
  watch([list.selection.focused, columns, measured], revealFocus, { flush: 'post' })
  // Without waiting for the scroll event, which would leave a frame with the wrong rows.
  watch([list.selection.focused, () => list.listId, measured], readScroll, { flush: 'post' })
  watch(range, (visible) => visible.end > 0 && shown(visible))

  return {
    shape,
    rowCount,
    rows,
    ads,
    steps: () => ({
      row: columns.value,
      screen: columns.value * Math.max(1, Math.floor(height.value / shape.value.rowHeight)),
    }),
  }
}

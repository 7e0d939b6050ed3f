import { shallowRef } from 'vue'

/** The rows of a brand folder that are being dragged, as `dragged` is for ads. */
export const draggedBrands = shallowRef<{ folder: string; items: readonly string[] }>()

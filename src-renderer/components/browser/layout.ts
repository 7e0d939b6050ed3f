import { useLocalStorage } from '@vueuse/core'

// How lists of ads are laid out. It is the same for all of them, and belongs to this computer.

export const cardWidths = { min: 130, max: 370, step: 20 }
export const cardWidth = useLocalStorage('browser.cardWidth', 190)
export const asTable = useLocalStorage('browser.table', false)
export const inspectorOpen = useLocalStorage('browser.inspector', true)

import { useLocalStorage } from '@vueuse/core'

// How lists of ads are laid out. It is the same for all of them, and belongs to this computer.

export const cardWidth = useLocalStorage('browser.cardWidth', 190)
export const inspectorOpen = useLocalStorage('browser.inspector', true)

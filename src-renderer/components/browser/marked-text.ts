import { h, type FunctionalComponent } from 'vue'
import type { Term } from '@contract/search/text'
import { markedParts } from './excerpt'

/** A text with what a search matched in it highlighted. */
export const MarkedText: FunctionalComponent<{ text: string; terms: Term[] }> = ({ text, terms }) =>
  markedParts(text, terms).map((part, n) => (n % 2 === 1 ? h('mark', part) : part))

import { signal } from '../core/signal'

/** From 0 to 1 while the text index is being filled from a long journal. */
export const indexProgress = signal<number | undefined>('index')

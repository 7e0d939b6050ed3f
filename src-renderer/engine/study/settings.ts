import { preference } from '../core/preference'
import { signal } from '../core/signal'

/** In the order in which they are done: fingerprints take a small part of the time that text does. */
export const analyses = ['fingerprints', 'screenText'] as const
export type AnalysisKind = (typeof analyses)[number]

export const analysisSwitches = preference<Record<AnalysisKind, boolean>>('analysis', {
  fingerprints: true,
  screenText: true,
})

/** How many ads wait for each analysis. Unknown until the library has been looked through. */
export const analysisLeft = signal<Record<AnalysisKind, number>>('analysis')

import type { AdKey } from '@contract/records/ad'
import type { Engine } from '../core/engine'
import { analysisCommands, type AnalysisCommands } from './analysis'
import { loadPrintsOnDemand } from './loaded-prints'
import { findSimilar, type Similar } from './similar'
import { transcriptBatchCommands, type TranscriptBatchCommands } from './transcript-batch'

export interface StudyCommands extends AnalysisCommands, TranscriptBatchCommands {
  'variants.similar': (print: string, ad?: AdKey) => Promise<Similar>
}

export function startStudy(engine: Engine): StudyCommands {
  const loadPrints = loadPrintsOnDemand(engine)
  return {
    ...analysisCommands(engine, loadPrints),
    ...transcriptBatchCommands(engine),
    'variants.similar': async (print, ad) => findSimilar(engine.db, await loadPrints(), print, ad),
  }
}

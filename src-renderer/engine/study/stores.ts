import type { StudyTables } from '@contract/tables/study'
import type { Stores } from '../core/stores'

export const studyStores: Stores<StudyTables> = {
  fingerprints: 'key, hash',
  screenTexts: 'key, hash',
  stacks: 'key, stack',
  missingTranscripts: 'key',
}

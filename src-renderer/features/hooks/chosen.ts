import { shallowRef } from 'vue'
import type { AdKey } from '@contract/records/ad'

/** The ads that were last sent to the hook table. */
export const tableSelection = shallowRef<readonly AdKey[]>([])

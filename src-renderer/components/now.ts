import { shallowRef } from 'vue'
import { onMain } from '@renderer/app/links/main'

/** The time, to within a few seconds, for labels such as "3 minutes ago". */
export const now = shallowRef(Date.now())
onMain('clock.ticked', () => (now.value = Date.now()))

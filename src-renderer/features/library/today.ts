import { computed } from 'vue'
import { now } from '@renderer/components/now'

/** The last midnight on the user's clock. */
export const today = computed(() => new Date(now.value).setHours(0, 0, 0, 0))

import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/feature'

export default {
  inspector: [{ order: 300, component: defineAsyncComponent(() => import('./RecordSections.vue')) }],
} satisfies Feature

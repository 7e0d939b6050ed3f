import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/feature'

export default {
  // The status item also runs the analysis, for as long as the window is open.
  statusBar: [{ order: 30, component: defineAsyncComponent(() => import('./AnalysisStatus.vue')) }],
  settings: [{ order: 45, component: defineAsyncComponent(() => import('./AnalysisSettings.vue')) }],
} satisfies Feature

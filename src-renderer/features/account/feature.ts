import type { Feature } from '@renderer/app/feature'
import QuotaMeter from './QuotaMeter.vue'

export default {
  routes: [{ path: '/account', component: () => import('./AccountView.vue') }],
  statusBar: [{ order: 90, component: QuotaMeter }],
} satisfies Feature

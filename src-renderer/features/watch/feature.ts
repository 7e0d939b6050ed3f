import { Radar, RefreshCw } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/feature'
import { watchBrands } from './start'
import WatchPlace from './WatchPlace.vue'

export default {
  routes: [
    { path: '/watch', component: () => import('./WatchView.vue') },
    { path: '/watch/:subjectKey/:tab?', component: () => import('./SubjectView.vue'), props: true },
  ],
  places: [{ order: 30, component: WatchPlace }],
  inspector: [{ order: 400, component: defineAsyncComponent(() => import('./HistorySection.vue')) }],
  adActions: [
    {
      label: 'Watch this brand',
      icon: Radar,
      order: 330,
      when: ({ keys, card }) => keys.length === 1 && card?.ad.brands[0] !== undefined,
      // Of a shop's country domains, the shortest is its main one.
      run: ({ card }) =>
        watchBrands(card?.ad.brands.toSorted((a, b) => a.length - b.length).slice(0, 1) ?? []),
    },
  ],
  brandActions: [{ label: 'Watch', icon: Radar, order: 10, run: watchBrands }],
  commands: [
    {
      id: 'watch-check',
      label: 'Check watches now',
      icon: RefreshCw,
      run: async () => (await import('./actions')).checkNow(),
    },
  ],
} satisfies Feature

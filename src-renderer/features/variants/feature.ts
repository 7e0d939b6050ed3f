import { ScanSearch } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/feature'
import { router } from '@renderer/app/router'

export default {
  routes: [
    {
      path: '/similar',
      component: () => import('./SimilarView.vue'),
      props: ({ query }) => ({ ad: typeof query.ad === 'string' ? query.ad : undefined }),
    },
  ],
  inspector: [{ order: 210, component: defineAsyncComponent(() => import('./StackSection.vue')) }],
  adActions: [
    {
      label: 'Find similar',
      icon: ScanSearch,
      order: 400,
      when: ({ keys }) => keys.length === 1,
      run: ({ keys }) => router.push({ path: '/similar', query: { ad: keys[0] } }),
    },
  ],
  commands: [
    {
      id: 'similar',
      label: 'Find ads like a picture',
      icon: ScanSearch,
      run: () => router.push('/similar'),
    },
  ],
} satisfies Feature

import { Captions, Grid3x3, Table2, Zap } from '@lucide/vue'
import { defineAsyncComponent, h } from 'vue'
import type { Feature, Target } from '@renderer/app/feature'
import { router } from '@renderer/app/router'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { tableSelection } from './chosen'

/** Several ads may hold a video, whatever the one with the focus is. */
const mayHaveVideo = ({ keys, card, origin }: Target): boolean =>
  origin.place !== 'trash' && (keys.length > 1 || card?.ad.format === 'video' || card?.video !== undefined)

export default {
  routes: [
    {
      path: '/hooks',
      component: () => import('./HookTableView.vue'),
      props: ({ query }) => ({ scope: String(query.of ?? '') }),
    },
    { path: '/hooks/wall', component: () => import('./wall/WallView.vue') },
  ],
  places: [{ order: 50, component: () => h(SidebarLink, { to: '/hooks', icon: Zap, label: 'Hooks' }) }],
  inspector: [{ order: 200, component: defineAsyncComponent(() => import('./HookSection.vue')) }],
  adActions: [
    {
      label: 'Add to the hook wall',
      icon: Grid3x3,
      order: 410,
      when: mayHaveVideo,
      run: async ({ keys }) => (await import('./wall/tiles')).showOnWall(keys),
    },
    {
      label: 'Show in the hook table',
      icon: Table2,
      order: 411,
      when: (target) => target.origin.place === 'library' && target.keys.length > 1,
      run: ({ keys }) => {
        tableSelection.value = keys
        return router.push('/hooks?of=selection')
      },
    },
    {
      label: 'Fetch transcripts…',
      icon: Captions,
      order: 412,
      when: (target) => target.keys.length > 1 && mayHaveVideo(target),
      run: async ({ keys }) => (await import('./fetch-transcripts')).fetchTranscripts(keys),
    },
  ],
  commands: [
    { id: 'hooks', label: 'Go to the hook table', icon: Table2, run: () => router.push('/hooks') },
    { id: 'hook-wall', label: 'Go to the hook wall', icon: Grid3x3, run: () => router.push('/hooks/wall') },
  ],
} satisfies Feature

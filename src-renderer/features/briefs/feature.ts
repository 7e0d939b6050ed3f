import { ClipboardPlus } from '@lucide/vue'
import type { Feature } from '@renderer/app/feature'
import BriefsPlace from './BriefsPlace.vue'
import { addToBrief, startBrief } from './start'

export default {
  routes: [
    { path: '/briefs', component: () => import('./BriefsView.vue') },
    { path: '/briefs/:briefKey', component: () => import('./BriefView.vue'), props: true },
  ],
  places: [{ order: 60, component: BriefsPlace }],
  adActions: [
    {
      label: 'Add to brief…',
      icon: ClipboardPlus,
      order: 230,
      keys: ['B'],
      when: ({ origin }) => origin.place !== 'trash',
      run: ({ keys }) => addToBrief(keys),
    },
  ],
  commands: [{ id: 'new-brief', label: 'New brief', icon: ClipboardPlus, run: startBrief }],
} satisfies Feature

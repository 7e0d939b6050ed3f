import { ExternalLink } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { AdAction, Feature, Target } from '@renderer/app/feature'
import { main } from '@renderer/app/links/main'
import { linksOf, type OutsideLink } from './links'

function openAction(index: number): AdAction {
  const link = ({ keys, card }: Target): OutsideLink | undefined =>
    keys.length === 1 && card ? linksOf(card.ad)[index] : undefined
  return {
    label: (target) => link(target)?.label ?? 'Open a link',
    icon: ExternalLink,
    order: 500 + index,
    when: (target) => link(target) !== undefined,
    run: (target) => main('shell.openLink', { url: link(target)?.url ?? '' }),
  }
}

export default {
  routes: [
    {
      path: '/ad',
      component: () => import('./LinkedAdView.vue'),
      props: ({ query }) => ({ link: String(query.link ?? '') }),
    },
  ],
  inspector: [
    { order: 250, component: defineAsyncComponent(() => import('./TranscriptSection.vue')) },
    { order: 300, component: defineAsyncComponent(() => import('./RecordSections.vue')) },
    { order: 500, component: defineAsyncComponent(() => import('./AnalysisSection.vue')) },
  ],
  adActions: [0, 1, 2].map(openAction),
} satisfies Feature

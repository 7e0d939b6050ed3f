import { Compass, ListPlus, Store } from '@lucide/vue'
import { h } from 'vue'
import { maxBrandIds } from '@contract/service/limits'
import type { Feature } from '@renderer/app/feature'
import { router } from '@renderer/app/router'
import { confirm } from '@renderer/components/feedback/dialogs'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { brandPath } from './path'

async function exploreAds(brandIds: string[]): Promise<void> {
  const text = `One search can cover ${maxBrandIds} brands. Watching or downloading covers them all.`
  const question = {
    title: 'Too many brands for one search',
    text,
    action: `Search the first ${maxBrandIds}`,
  }
  if (brandIds.length > maxBrandIds && !(await confirm(question))) return
  await router.push({ path: '/explore', query: { brand_ids: brandIds.slice(0, maxBrandIds) } })
}

export default {
  routes: [
    { path: '/brands', component: () => import('./BrandsView.vue') },
    { path: '/brands/list', component: () => import('./list/BrandListView.vue') },
    { path: '/brands/:brandId/:tab?', component: () => import('./page/BrandView.vue'), props: true },
  ],
  places: [{ order: 20, component: () => h(SidebarLink, { to: '/brands', icon: Store, label: 'Brands' }) }],
  adActions: [
    {
      label: 'Go to the brand',
      icon: Store,
      order: 300,
      when: ({ keys, card }) => keys.length === 1 && card?.ad.brands[0] !== undefined,
      run: ({ card }) => router.push(brandPath(card?.ad.brands[0] ?? '')),
    },
  ],
  brandActions: [{ label: 'Search ads', icon: Compass, order: 0, run: exploreAds }],
  commands: [
    {
      id: 'brand-list',
      label: 'Look up a list of brands',
      icon: ListPlus,
      run: () => router.push('/brands/list'),
    },
  ],
} satisfies Feature

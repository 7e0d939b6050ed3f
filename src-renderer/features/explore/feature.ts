import { Compass, EyeOff } from '@lucide/vue'
import { defineAsyncComponent, h } from 'vue'
import type { Feature } from '@renderer/app/feature'
import { router } from '@renderer/app/router'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { localName } from './local'
import { mute } from './mute'

// A bare /explore, as in the sidebar, stands for the last search.
const lastSearch = localName('last')
router.beforeEach(
  ({ fullPath }) => fullPath !== '/explore' || (localStorage.getItem(lastSearch) ?? '/explore?on=meta'),
)
router.afterEach(({ fullPath }, _, failure) => {
  if (!failure && fullPath.startsWith('/explore?')) localStorage.setItem(lastSearch, fullPath)
})

export default {
  routes: [{ path: '/explore', component: () => import('./ExploreView.vue') }],
  places: [
    { order: 10, component: () => h(SidebarLink, { to: '/explore', icon: Compass, label: 'Explore' }) },
  ],
  sidebar: [{ order: 25, component: defineAsyncComponent(() => import('./SavedSearches.vue')) }],
  adActions: [
    {
      label: 'Mute this brand',
      icon: EyeOff,
      order: 320,
      when: ({ keys, card }) =>
        router.currentRoute.value.path === '/explore' && keys.length === 1 && !!card?.ad.brands.length,
      run: ({ card }) => mute([...(card?.ad.brands ?? [])]),
    },
  ],
} satisfies Feature

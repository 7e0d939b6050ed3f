import { Compass } from '@lucide/vue'
import { h } from 'vue'
import type { Feature } from '@renderer/app/feature'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'

export default {
  routes: [{ path: '/explore', component: () => import('./ExploreView.vue') }],
  places: [
    { order: 10, component: () => h(SidebarLink, { to: '/explore', icon: Compass, label: 'Explore' }) },
  ],
} satisfies Feature

import { Settings } from '@lucide/vue'
import type { Feature } from '@renderer/app/feature'
import { router } from '@renderer/app/router'

export default {
  routes: [{ path: '/settings', component: () => import('./SettingsView.vue') }],
  commands: [
    {
      id: 'settings',
      label: 'Settings',
      icon: Settings,
      keys: ['Mod+,'],
      run: () => router.push('/settings'),
    },
  ],
} satisfies Feature

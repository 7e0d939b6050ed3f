import { Settings, ShieldCheck } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/feature'
import { router } from '@renderer/app/router'

export default {
  routes: [{ path: '/settings', component: () => import('./SettingsView.vue') }],
  settings: [
    { order: 10, component: defineAsyncComponent(() => import('./AppearanceSettings.vue')) },
    { order: 20, component: defineAsyncComponent(() => import('./LibrarySettings.vue')) },
    { order: 21, component: defineAsyncComponent(() => import('./CheckSettings.vue')) },
    { order: 22, component: defineAsyncComponent(() => import('./StorageSettings.vue')) },
    { order: 23, component: defineAsyncComponent(() => import('./CacheSettings.vue')) },
    { order: 900, component: defineAsyncComponent(() => import('./DiagnosticsSettings.vue')) },
  ],
  overlays: [{ order: 0, component: defineAsyncComponent(() => import('./LibraryBanner.vue')) }],
  commands: [
    {
      id: 'settings',
      label: 'Settings',
      icon: Settings,
      keys: ['Mod+,'],
      run: () => router.push('/settings'),
    },
    {
      id: 'check-library',
      label: 'Check library',
      icon: ShieldCheck,
      run: async () => (await import('./check')).checkLibrary(),
    },
  ],
} satisfies Feature

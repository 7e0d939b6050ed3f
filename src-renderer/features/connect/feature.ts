import { KeyRound } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Feature } from '@renderer/app/feature'
import { openDialog } from '@renderer/components/feedback/dialogs'
import ConnectionStatus from './ConnectionStatus.vue'

export default {
  statusBar: [{ order: 0, component: ConnectionStatus }],
  settings: [{ order: 0, component: defineAsyncComponent(() => import('./ConnectionSettings.vue')) }],
  commands: [
    {
      id: 'connect',
      label: 'Enter an API key',
      icon: KeyRound,
      run: () => openDialog(import('./ConnectDialog.vue')),
    },
  ],
} satisfies Feature

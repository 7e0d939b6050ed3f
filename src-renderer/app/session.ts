import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { DownloadsState } from '@contract/operations/downloads'
import type { ServiceState } from '@contract/operations/service'
import type { Session } from '@contract/operations/session'
import { main, useMainEvent } from './links/main'

export const firstSession: Session = await main('session.get')

/** What main says of the connection, the service and the downloads. */
export const useSession = defineStore('session', () => {
  const current = shallowRef(firstSession)
  const service = shallowRef<ServiceState>({})
  const downloads = shallowRef<DownloadsState>({ jobs: {} })

  function update(session: Session): void {
    // Dexie, the engine and every store belong to one library.
    if (session.libraryId !== firstSession.libraryId) location.reload()
    else current.value = session
  }

  useMainEvent('session.changed', update)
  useMainEvent('service.changed', (state) => (service.value = state))
  useMainEvent('downloads.changed', (state) => (downloads.value = state))
  void main('session.get').then(update)
  void main('service.state').then((state) => (service.value = state))
  void main('downloads.state').then((state) => (downloads.value = state))

  return {
    current,
    service,
    downloads,
    connected: computed(() => current.value.connection !== undefined),
    isDemo: computed(() => current.value.connection?.mode === 'demo'),
    /** Connected, and the last call got through. */
    online: computed(() => current.value.connection !== undefined && !service.value.trouble),
  }
})

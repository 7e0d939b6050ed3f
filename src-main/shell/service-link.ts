import type { Dispatcher } from 'undici'
import type { Emit } from '@contract/operations'
import { createService } from '../api/client'
import { createDispatcher } from '../api/network'
import type { Service, ServiceOptions } from '../api/service'
import { resolveProxy } from './confinement'
import type { Credentials } from './environment'

/** A service, and the folder where its recent use is remembered. */
type Target = Credentials & { profile: string }

/** The one client that is in use, whether for an account or for the demo. */
export interface ServiceLink {
  dispatcher: Dispatcher
  service: () => Service | undefined
  /** Asks the service whether it knows this key, and leaves the client in use alone. */
  verify: (target: Target) => Promise<void>
  use: (target: Target | undefined) => Promise<void>
}

async function askWhose(service: Service): Promise<void> {
  await service.call({ endpoint: 'account.me', params: {} }, { priority: 'user', purpose: 'account' })
}

export function openServiceLink(emit: Emit, onLinks: ServiceOptions['onLinks']): ServiceLink {
  const dispatcher = createDispatcher({ resolveProxy })
  let service: Service | undefined
  let keyInUse: string | undefined

  function create({ address, key, profile }: Target, onState: ServiceOptions['onState']): Service {
    return createService({ address, key, profile, dispatcher, onLinks, onState })
  }

  return {
    dispatcher,
    service: () => service,
    verify: async (target) => {
      // Two clients of one key would each count only their own requests.
      if (service?.address === target.address && keyInUse === target.key) return askWhose(service)
      const trial = create(target, () => undefined)
      await askWhose(trial).finally(trial.close)
    },
    use: async (target) => {
      const last = service
      service = undefined
      await last?.close().catch(console.error)
      keyInUse = target?.key
      service = target && create(target, (state) => emit('service.changed', state))
      emit('service.changed', service?.state() ?? {})
    },
  }
}

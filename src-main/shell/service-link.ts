import type { Dispatcher } from 'undici'
import type { Emit } from '@contract/operations'
import type { ServiceState } from '@contract/operations/service'
import { createService } from '../api/client'
import { createDispatcher } from '../api/network'
import type { Service, ServiceOptions } from '../api/service'
import type { Downloads } from '../downloads/downloads'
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

export function openServiceLink(emit: Emit, downloads: () => Downloads): ServiceLink {
  const dispatcher = createDispatcher({ resolveProxy })
  let service: Service | undefined
  let keyInUse: string | undefined
  let wasInTrouble = false

  function create({ address, key, profile }: Target, onState: ServiceOptions['onState']): Service {
    const onLinks: ServiceOptions['onLinks'] = (links, call) => downloads().rememberLinks(links, call)
    return createService({ address, key, profile, dispatcher, onLinks, onState })
  }

  function announce(state: ServiceState): void {
    if (wasInTrouble && !state.trouble) downloads().wake()
    wasInTrouble = state.trouble !== undefined
    emit('service.changed', state)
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
      service = target && create(target, announce)
      announce(service?.state() ?? {})
    },
  }
}

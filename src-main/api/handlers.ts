import { AppError } from '@contract/failure'
import type { Handlers } from '@contract/operations/operation'
import type { serviceOperations } from '@contract/operations/service'
import { cancelled } from './errors'
import type { Service } from './service'

/** `current` gives the service that is connected now, if any. Its `call` refuses the download endpoints. */
export function serviceHandlers(current: () => Service | undefined): Handlers<typeof serviceOperations> {
  const open = new Set<{ ticket?: string; controller: AbortController }>()

  return {
    'service.call': async ({ call, priority, purpose, ticket, serviceId }) => {
      const service = current()
      if (!service)
        throw new AppError('not_connected', 'This needs your account. Your library works without one.')
      if (serviceId !== undefined && serviceId !== service.id) throw cancelled()
      const made = { ticket, controller: new AbortController() }
      open.add(made)
      try {
        return await service.call(call, {
          priority,
          purpose,
          signal: made.controller.signal,
          awaitsPaidAnswer: true,
        })
      } finally {
        open.delete(made)
      }
    },
    'service.cancel': ({ ticket }) => {
      for (const made of open) if (made.ticket === ticket) made.controller.abort()
    },
    'service.state': () => current()?.state() ?? {},
    'service.spent': () => current()?.spent() ?? [],
  }
}

import { z } from 'zod'
import type { Failure } from '../failure'
import type { Ad } from '../records/ad'
import { endpoints, type Call, type EndpointName } from '../service/endpoints'
import type { PlanName } from '../service/limits'
import { operation } from './operation'

/**
 * `user`: someone is waiting for it. `job`: long work that the user asked for; it leaves a fifth of the minute and hour
 * windows free. `background`: work that started by itself; it also stops at the last tenth of either quota.
 */
export const priorities = ['user', 'job', 'background'] as const
export type Priority = (typeof priorities)[number]

/** What a request was spent on, for the account page. */
export const purposes = [
  'search',
  'brands',
  'details',
  'sync',
  'downloads',
  'renewal',
  'watch',
  'account',
] as const
export type Purpose = (typeof purposes)[number]

export interface Quota {
  limit: number
  remaining: number
  overrun: number
  resetsAt: number
}

export interface ServiceState {
  /** Why the last call could not get through: no network, a certificate or a refused key. Absent while all is well. */
  trouble?: Failure
  plan?: PlanName
  daily?: Quota
  monthly?: Quota
  /** Set while a call that the user is waiting for is held by a rate limit. */
  heldUntil?: number
}

/** Metered requests that this app made on one UTC day (`YYYY-MM-DD`). */
export interface SpentDay {
  day: string
  requests: Partial<Record<Purpose, number>>
}

/** The client checks `params` against the endpoint table. */
const call = z.object({
  endpoint: z.enum(Object.keys(endpoints) as EndpointName[]),
  params: z.record(z.string(), z.unknown()),
}) as unknown as z.ZodType<Call>

export const serviceOperations = {
  'service.call': operation(
    z.object({
      call,
      priority: z.enum(priorities),
      purpose: z.enum(purposes),
      ticket: z.string().optional(),
      /** The session's, for a call that is meant for one account. It is cancelled if that is no longer in use. */
      serviceId: z.string().optional(),
    }),
  ).gives<unknown>(),
  /** Gives up on the calls made with this ticket. One that has not been sent yet costs nothing. */
  'service.cancel': operation(z.object({ ticket: z.string() })).gives(),
  'service.state': operation(z.undefined()).gives<ServiceState>(),
  'service.spent': operation(z.undefined()).gives<SpentDay[]>(),
}

export interface ServiceEvents {
  'service.changed': ServiceState
  /** Ads that main saw in a call of its own, such as a link renewal. */
  'ads.seen': Ad[]
}

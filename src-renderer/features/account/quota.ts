import type { Quota } from '@contract/operations/service'

type Allowance = Pick<Quota, 'limit' | 'remaining'>

export function usedShare({ limit, remaining }: Allowance): number {
  return limit > 0 ? 1 - remaining / limit : 1
}

/** It warns at the last tenth, where work that starts by itself stops. */
export function toneOf(quota: Allowance): 'accent' | 'warn' | 'bad' {
  return quota.remaining === 0 ? 'bad' : usedShare(quota) >= 0.9 ? 'warn' : 'accent'
}

// The account that a story of sync plays in. Each test opens a fresh one.
import { inProcessSandbox, type Controls, type SandboxOptions } from '../../../support/sandbox'
import { Computer } from './computer'

export const minute = 60_000
export let sandbox: Controls
export let ads: string[]
export let a: string, b: string, c: string

export function openSandbox(options: Partial<SandboxOptions> = {}) {
  sandbox = inProcessSandbox({ now: () => Date.UTC(2027, 0, 2), ...options })
  sandbox.behaviour.rateLimits = false
  sandbox.user.savedAdCap = 1000
  ads = sandbox.truth().map(({ key }) => key)
  ;[a, b, c] = ads.slice(0, 3).sort() as [string, string, string]
}

/** A computer that has mirrored the account. Requests are counted from here. */
export async function inStep() {
  const computer = new Computer(sandbox)
  await computer.run()
  sandbox.requests.length = 0
  return computer
}
export const paidFor = () => sandbox.requests.filter(({ metered }) => metered).map(({ endpoint }) => endpoint)
export const writes = () =>
  sandbox.requests
    .map(({ endpoint }) => endpoint.replace('folders.', ''))
    .filter((name) => /^(create|rename|delete|save|track|remove)/.test(name))

export function shared(name: string, grant: 'view' | 'edit', items: string[] = []) {
  return sandbox.addFolder({
    name,
    items,
    ownerId: sandbox.addUser().id,
    grants: { [sandbox.user.id]: grant },
  })
}

import { inProcessSandbox } from '../../support/sandbox'

// Expected values in these tests are typed in from the service's specification. None comes from the endpoint table.

export const noon = Date.parse('2027-03-15T12:00:00Z')
export const day = 86_400_000

/** Sends `'GET /me'` and the like. */
export function caller(sandbox, key = sandbox.key) {
  return async (route: string, body?: unknown) => {
    const [, method, path] = /^(\w+) (.*)$/.exec(route)!
    const init = { method, headers: { 'X-API-Key': key }, body: JSON.stringify(body) }
    const response = await sandbox.fetch(`/v1${path}`, init)
    const json: any = await response.json() // eslint-disable-line @typescript-eslint/no-explicit-any
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: json,
      ...json.error,
    }
  }
}

/** A sandbox on a stopped clock, with no rate limits unless a tier is named. */
export function open(options = {}) {
  const sandbox = inProcessSandbox({ now: () => noon, ...options })
  sandbox.behaviour.rateLimits = 'tier' in options
  return { sandbox, call: caller(sandbox) }
}

export const words = (text: string) => text.split(/,?\s+/)

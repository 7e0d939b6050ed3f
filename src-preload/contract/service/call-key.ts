import type { Call } from './endpoints'

/** The same text for calls that ask the same thing, whatever the order of their parameters. */
export function callKey({ endpoint, params }: Call): string {
  const entries = Object.entries(params as Record<string, unknown>).filter(([, value]) => value !== undefined)
  return `${endpoint} ${JSON.stringify(entries.sort(([a], [b]) => (a < b ? -1 : 1)))}`
}

import { readFile, writeFile } from 'node:fs/promises'
import { z } from 'zod'
import { failedWith } from '@contract/failure'
import { endpoints, type Call, type Endpoint } from '@contract/service/endpoints'
import { troubles } from './errors'
import { parseJson } from './read/reply'
import { day, minute } from './schedule/windows'
import type { CallOptions } from './service'

const cached = z.object({ until: z.number(), byResource: z.record(z.string(), z.array(z.string())) })
type Cached = z.infer<typeof cached>

const lifetime = 7 * day
/** How long a refusal is taken as the answer. */
const patience = 10 * minute

/** The names that `fields=` accepts. Naming them all costs the same one request as the few default fields. */
export interface FieldNames {
  /** Undefined when the call takes no fields, chooses its own, or the service does not list them. */
  wantedBy: (call: Call, options: CallOptions) => Promise<string[] | undefined>
  /** The names are fetched anew, and this endpoint goes without for a while in case it takes none. */
  refusedBy: (call: Call) => void
}

const blame = z.object({
  parameter: z.string().optional().catch(undefined),
  errors: z.array(z.object({ field: z.string() })).catch([]),
})

/** Whether it was `fields=` that the service refused. Its prose counts only where it names no parameter. */
export function refusesFields(error: unknown): boolean {
  if (!failedWith(error, 'invalid_parameter', 'validation_error')) return false
  const { parameter, errors } = blame.parse(error.details)
  const named = [parameter, ...errors.map(({ field }) => field)].join(' ').trim()
  return /\bfields\b/.test(named || error.message + JSON.stringify(error.details))
}

export function createFieldNames(
  file: string,
  fetchNames: (options: CallOptions) => Promise<Cached['byResource']>,
): FieldNames {
  let known: Cached | undefined
  const refusedAt = new Map<string, number>()
  const loaded = readFile(file, 'utf8').then(
    (text) => (known = cached.safeParse(parseJson(text)).data),
    () => undefined,
  )

  async function current(options: CallOptions): Promise<Cached> {
    await loaded
    const left = (known?.until ?? 0) - Date.now()
    if (known && left > 0 && left <= lifetime) return known
    try {
      const fetched = (known = { byResource: await fetchNames(options), until: Date.now() + lifetime })
      await writeFile(file, JSON.stringify(fetched)).catch(() => undefined)
      return fetched
    } catch (error) {
      if (failedWith(error, 'cancelled', 'no_reply', 'rate_limited', ...troubles)) throw error
      return (known = { byResource: known?.byResource ?? {}, until: Date.now() + patience })
    }
  }

  return {
    wantedBy: async (call, options) => {
      const { resources }: Endpoint = endpoints[call.endpoint]
      if (!resources || 'fields' in call.params || 'exclude_fields' in call.params) return undefined
      if (Date.now() - (refusedAt.get(call.endpoint) ?? 0) < patience) return undefined
      const { byResource } = await current(options)
      const lists = resources.map((resource) => byResource[resource] ?? [])
      // With one platform's names missing, a mixed page would lose even that platform's default fields.
      return lists.every((names) => names.length) ? [...new Set(['id', ...lists.flat()])] : undefined
    },
    refusedBy: ({ endpoint }) => {
      known = undefined
      refusedAt.set(endpoint, Date.now())
    },
  }
}

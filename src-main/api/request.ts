import { randomUUID } from 'node:crypto'
import { AppError } from '@contract/failure'
import { endpoints, type Call, type Endpoint } from '@contract/service/endpoints'
import { pageSize, resultCap } from '@contract/service/limits'

type Values = Record<string, unknown>

/** Servers refuse a long address, and a search of 200 brands makes one. */
const longestQuery = 4000

export function withParams(call: Call, params: Values): Call {
  return { endpoint: call.endpoint, params: { ...call.params, ...params } } as Call
}

function invalid(parameter: string, problem: string): AppError {
  return new AppError('invalid_input', `The service would refuse “${parameter}”: ${problem}.`, { parameter })
}

/** The call as it will be sent, asking for as many rows as one request gives. Throws if the service would refuse it. */
export function prepare(call: Call): Call {
  const endpoint: Endpoint = endpoints[call.endpoint]
  const given = Object.entries(call.params).filter(([, value]) => value !== undefined)
  const checked = endpoint.params.safeParse(Object.fromEntries(given))
  const [issue] = checked.error?.issues ?? []
  if (issue)
    throw invalid(String(issue.code === 'unrecognized_keys' ? issue.keys[0] : issue.path[0]), issue.message)

  const params: Values = { ...checked.data }
  if ('page_size' in endpoint.params.shape) {
    params.page ??= 1
    params.page_size ??= pageSize
    if (Number(params.page) * Number(params.page_size) > resultCap)
      throw invalid('page', 'it lists only the first 10,000 results, so narrow the search')
  }
  if (endpoint.reply === 'adSample' || endpoint.reply === 'advertisers') params.limit ??= pageSize
  if (endpoint.reply === 'brandSample') params.limit ??= 50
  if (Array.isArray(params.fields)) params.fields = [...new Set(['id', ...(params.fields as string[])])]
  // A server would resolve these as steps in the path, and so answer for another endpoint.
  for (const [name, value] of Object.entries(params))
    if (endpoint.path.includes(`{${name}}`) && (value === '.' || value === '..'))
      throw invalid(name, 'it is no id')
  return { endpoint: call.endpoint, params } as Call
}

/** A shuffled search cannot be repeated to renew its links unless it has a seed. */
export function seeded(call: Call): Call {
  const { sort_by, seed }: Values = call.params
  const shuffles = sort_by === 'scaler' && 'seed' in endpoints[call.endpoint].params.shape
  return shuffles && !seed ? withParams(call, { seed: randomUUID() }) : call
}

/** A write or a purchase, as against a question that can be asked again. */
export function changesSomething(call: Call): boolean {
  const { write, spendsAiCredits }: Endpoint = endpoints[call.endpoint]
  return write !== undefined || spendsAiCredits === true
}

export function bucketOf(call: Call): string | undefined {
  const { write }: Endpoint = endpoints[call.endpoint]
  const { kind }: Values = call.params
  return write && `${String(kind)}.${write}`
}

export function toHttp(call: Call): { method: Endpoint['method']; path: string; body?: string } {
  const { method, path: template }: Endpoint = endpoints[call.endpoint]
  const params: Values = call.params
  const encode = (value: unknown): string => encodeURIComponent(String(value).toWellFormed())
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => encode(params[name]))
  const rest = Object.entries(params).filter(([name]) => !template.includes(`{${name}}`))

  if (method === 'POST' || method === 'PATCH') {
    const staysArray = (name: string): boolean => name === 'brand_ids' || name === 'queries'
    const flat = rest.map(([name, value]): [string, unknown] => [
      name,
      Array.isArray(value) && !staysArray(name) ? value.join() : value,
    ])
    return { method, path, body: JSON.stringify(Object.fromEntries(flat)) }
  }
  const query = rest.map(([name, value]) => `${name}=${encode(value)}`).join('&')
  if (query.length > longestQuery && call.endpoint.endsWith('.search'))
    return toHttp({ ...call, endpoint: `${call.endpoint}ByPost` } as Call)
  return { method, path: query ? `${path}?${query}` : path }
}

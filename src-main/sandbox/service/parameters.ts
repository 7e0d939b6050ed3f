import { z } from 'zod'
import type { Platform } from '@contract/records/ad'
import type { Endpoint } from '@contract/service/endpoints'
import { resultCap } from '@contract/service/limits'
import { genders, niches, placements, shopPlatforms } from '../catalogue/vocabulary'
import { defaultPageSize } from '../lists/paging'
import { fieldNames } from '../rows/fields'
import { readBound } from '../time'
import { invalidParameter, Refusal } from './refusal'

type Given = Record<string, unknown>

const postAliases = { comments: 'comment_count', engagement: 'engagement_rate', plays: 'play_count' }
const newest = (field: string): Record<string, string> => ({ recent: field, newest: field, date: field })
const sortAliases: Record<Platform, Record<string, string>> = {
  meta: {
    ...newest('created_at'),
    date: 'start_date',
    spend: 'eu_total_spend',
    reach: 'eu_total_reach',
    rank: 'reach_rank',
    length: 'duration',
    active: 'total_active_time',
  },
  tiktok: {
    ...postAliases,
    ...newest('create_time'),
    likes: 'digg_count',
    views: 'play_count',
    shares: 'share_count',
  },
  instagram: { ...postAliases, ...newest('taken_at'), likes: 'like_count', views: 'view_count' },
}

const lower = (value: string): string => value.toLowerCase()
const upper = (value: string): string => value.toUpperCase()
/** By parameter, with its `_exclude` twin. */
const spellings: Record<string, (value: string) => string> = {
  platform: (value) =>
    lower(value)
      .replace(/[\s_-]/g, '')
      .replace(/^woo$/, 'woocommerce'),
  platforms: lower,
  target_gender: lower,
  country_code: upper,
  currency_code: upper,
  eu_countries: upper,
}
const closedLists: Record<string, string[]> = {
  niche: niches,
  platform: shopPlatforms,
  platforms: placements,
  target_gender: genders,
}
const family = (name: string): string => name.replace(/_exclude$/, '')

/** A query string holds only text, and a body may give a list as text too. */
function coerce(schema: unknown, value: unknown, inQuery: boolean): unknown {
  if (schema instanceof z.ZodOptional) return coerce(schema.unwrap(), value, inQuery)
  if (typeof value !== 'string') return value
  if (schema instanceof z.ZodArray) return value.split(',').map((item) => item.trim())
  if (inQuery && schema instanceof z.ZodNumber && value.trim() !== '') return Number(value)
  if (inQuery && schema instanceof z.ZodBoolean && /^(true|false)$/i.test(value))
    return lower(value) === 'true'
  return value
}

function normalise(endpoint: Endpoint, name: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item: unknown) => normalise(endpoint, name, item))
  if (typeof value !== 'string') return value
  if (name === 'sort_by' && endpoint.platform) return sortAliases[endpoint.platform][value] ?? value
  if (name === 'type' && value === 'facebook') return 'meta'
  return Object.hasOwn(spellings, family(name)) ? spellings[family(name)]?.(value) : value
}

function refusalOf({ issues }: z.ZodError, inQuery: boolean): Refusal {
  const errors = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((field) => ({ field, message: `Unknown parameter "${field}".` }))
      : [{ field: issue.path.join('.'), message: issue.message }],
  )
  const unknown = issues.find((issue) => issue.code === 'unrecognized_keys')?.keys[0]
  if (unknown !== undefined)
    return new Refusal('validation_error', `Unknown parameter "${unknown}".`, { parameter: unknown, errors })
  const [first] = issues
  if (inQuery && first) return invalidParameter(String(first.path[0]), first.message)
  return new Refusal('validation_error', 'The request body is not valid.', { errors })
}

/** The rules that the table's schemas cannot state. */
function checkValues(endpoint: Endpoint, params: Given): void {
  const fields = endpoint.resources?.flatMap((resource) => fieldNames[resource])
  for (const [name, value] of Object.entries(params)) {
    const allowed = name.endsWith('fields') ? fields : closedLists[family(name)]
    const stray: unknown =
      allowed && Array.isArray(value) && value.find((item: string) => !allowed.includes(item))
    if (typeof stray === 'string') throw invalidParameter(name, `"${stray}" is not one of its values.`)
    if (/_(from|to|date)$/.test(name) && Number.isNaN(readBound(String(value), 'from')))
      throw invalidParameter(name, 'it is not a date.')
  }
  if (Number(params.page ?? 1) * Number(params.page_size ?? defaultPageSize) > resultCap)
    throw invalidParameter('page', `a list cannot be paged past ${resultCap} results.`)
}

export function readParameters(endpoint: Endpoint, given: Given, inQuery: boolean): Given {
  const entries = Object.entries(given)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [
      name,
      normalise(endpoint, name, coerce(endpoint.params.shape[name], value, inQuery)),
    ])
  const read = endpoint.params.safeParse(Object.fromEntries(entries))
  if (!read.success) throw refusalOf(read.error, inQuery)
  checkValues(endpoint, read.data)
  return read.data
}

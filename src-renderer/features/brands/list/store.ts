import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { failedWith, toFailure, type Failure } from '@contract/failure'
import type { Lookup } from '@contract/records/brand'
import { maxLookups } from '@contract/service/limits'
import { main } from '@renderer/app/links/main'
import type { LookupQuery } from '../lookup'
import { readBrandList } from './read-list'

export interface ListLine {
  /** Its place in the list. */
  index: number
  query: LookupQuery
  /** Absent until it has been looked up. */
  matches?: Lookup['matches']
  /** The brand that it stands for. */
  chosen?: string
}

/** A name can match nothing but imitators, so only a site or a handle decides by itself. */
function sureMatch({ type }: LookupQuery, matches: Lookup['matches']): string | undefined {
  const exact = matches.filter(({ signal }) => signal === 'domain_exact' || signal?.includes('handle'))
  return type !== 'name' && exact.length === 1 ? exact[0]?.brand.id : undefined
}

function exactName({ query, matches = [], chosen }: ListLine): string | undefined {
  const same = matches.filter(
    ({ brand }) => brand.name.localeCompare(query.q, 'en', { sensitivity: 'base' }) === 0,
  )
  return !chosen && same.length === 1 ? same[0]?.brand.id : undefined
}

/** The list being worked on. It carries on while the user looks at other views. */
export const useBrandList = defineStore('brand-list', () => {
  const lines = shallowRef<ListLine[]>([])
  const failure = shallowRef<Failure>()
  const ticket = shallowRef<string>()

  function pause(): void {
    if (ticket.value) void main('service.cancel', { ticket: ticket.value })
    ticket.value = undefined
  }

  async function lookUp(batch: ListLine[], own: string): Promise<void> {
    const call = { endpoint: 'lookup.many' as const, params: { queries: batch.map((line) => line.query) } }
    const results = (await main('service.call', {
      call,
      priority: 'job',
      purpose: 'brands',
      ticket: own,
    })) as Lookup[]
    const found = new Map(batch.map(({ query }, index) => [query, results[index]?.matches ?? []]))
    lines.value = lines.value.map((line) => {
      const matches = found.get(line.query)
      return matches ? { ...line, matches, chosen: sureMatch(line.query, matches) } : line
    })
  }

  async function resume(): Promise<void> {
    const own = (ticket.value = crypto.randomUUID())
    failure.value = undefined
    try {
      while (ticket.value === own) {
        const batch = lines.value.filter((line) => !line.matches).slice(0, maxLookups)
        if (batch.length === 0) break
        await lookUp(batch, own)
      }
    } catch (error) {
      if (ticket.value === own && !failedWith(error, 'cancelled')) failure.value = toFailure(error)
    }
    if (ticket.value === own) ticket.value = undefined
  }

  return {
    lines,
    failure,
    pause,
    resume,
    running: computed(() => ticket.value !== undefined),
    brandIds: computed(() => [...new Set(lines.value.flatMap((line) => line.chosen ?? []))]),
    exactNames: computed(() => lines.value.filter(exactName).length),
    start(text: string): void {
      lines.value = readBrandList(text).map((query, index) => ({ index, query }))
      void resume()
    },
    clear(): void {
      pause()
      lines.value = []
    },
    choose(line: ListLine, chosen: string | undefined): void {
      lines.value = lines.value.map((each) => (each.index === line.index ? { ...each, chosen } : each))
    },
    acceptExactNames(): void {
      lines.value = lines.value.map((line) => ({ ...line, chosen: line.chosen ?? exactName(line) }))
    },
    /** Looks a line up again under another name or site. */
    rewrite({ index }: ListLine, query: LookupQuery): void {
      lines.value = lines.value.with(index, { index, query })
      if (!ticket.value) void resume()
    },
  }
})

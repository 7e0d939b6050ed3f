import { computed, watch } from 'vue'
import type { Failure } from '@contract/failure'
import type { Brand } from '@contract/records/brand'
import { callKey } from '@contract/service/call-key'
import type { Call } from '@contract/service/endpoints'
import { useLatest, type Latest } from '@renderer/app/links/latest'
import { askCached } from '@renderer/app/links/service'
import { ifKnown } from '@renderer/components/format'

export type BrandListCall = Call<'brands.list' | 'brands.discover'>

export interface BrandPages {
  id: string
  at: number
  stale?: Failure
  brands: Brand[]
  pages: number
  more: boolean
  total?: number
}

/** The list on show stays while the user visits one of its brands. */
let last: BrandPages | undefined

/** A list gives each brand whole, so its page need not ask again. */
export function listedBrand(brandId: string): Brand | undefined {
  return last?.brands.find((brand) => brand.id === brandId)
}

async function addPage(
  call: BrandListCall,
  before: BrandPages | undefined,
  ticket: string,
  maxAge?: number,
): Promise<BrandPages> {
  const page = (before?.pages ?? 0) + 1
  const paged = (page === 1 ? call : { ...call, params: { ...call.params, page } }) as BrandListCall
  const { at, stale, value } = await askCached(paged, { purpose: 'brands', ticket, maxAge })
  const brands = [
    ...new Map([...(before?.brands ?? []), ...value.brands].map((brand) => [brand.id, brand])).values(),
  ]
  const paging = 'paging' in value ? value.paging : undefined
  return {
    id: callKey(call),
    at,
    stale,
    ...before,
    brands,
    pages: page,
    more: paging?.more ?? false,
    total: paging?.total,
  }
}

/** No call means no request. */
export function useBrandPages(
  call: () => BrandListCall | undefined,
): Latest<BrandPages> & { more: () => void; refresh: () => void } {
  const latest = useLatest<BrandPages>()
  const id = computed(() => ifKnown(call(), callKey))

  function load(request: (made: BrandListCall, ticket: string) => Promise<BrandPages>): void {
    const made = call()
    if (made) latest.load((ticket) => request(made, ticket))
  }

  watch(latest.answer, (answer) => (last = answer ?? last))
  watch(
    id,
    () => {
      latest.reset()
      load(async (made, ticket) => (last?.id === callKey(made) ? last : addPage(made, undefined, ticket)))
    },
    { immediate: true },
  )

  return {
    ...latest,
    refresh: () => load((made, ticket) => addPage(made, undefined, ticket, 0)),
    more: () => {
      const before = latest.answer.value
      if (!before?.more || latest.loading.value || latest.failure.value) return
      // A later page must not be older than the first.
      load((made, ticket) => addPage(made, before, ticket, Date.now() - before.at))
    },
  }
}

import type { Ad, AdKey, Platform } from '@contract/records/ad'
import { mergeAds } from '@contract/records/merge'
import type { Call } from '@contract/service/endpoints'
import { pageSize } from '@contract/service/limits'
import type { Paging, Replies } from '@contract/service/replies'
import { sortKeys } from '@contract/service/sort-keys'
import type { WatchedAd } from '@contract/tables/watch'
import { listedAtOf } from './compare'
import type { Query } from './subjects'

export type AskPage = (call: Call<`${Platform}.search`>) => Promise<Replies['adPage']>

/** The ads that the requests of one check have brought so far. They stay when a later request fails. */
export class Listing {
  readonly ads = new Map<AdKey, Ad>()
  requests = 0
  private total = 0
  private readonly rows = new Set<string>()

  constructor(
    private readonly ask: AskPage,
    private readonly query: Query,
  ) {}

  /**
   * Whether every row that the service counted has come. A short page, an unreadable row, and a list that shifted
   * between two pages all leave fewer distinct rows than the total.
   */
  get whole(): boolean {
    return this.rows.size >= this.total
  }

  /** One page of the query itself, newest first. */
  async page(page: number): Promise<Paging> {
    const { ads, paging } = await this.fetch({ page })
    this.total = Math.max(this.total, paging.total)
    for (const { key, brands } of ads)
      for (const brand of brands.length > 0 ? brands : ['']) this.rows.add(`${brand} ${key}`)
    return paging
  }

  /** Stopped ads, back to a time of listing. Ads that both launched and stopped between two checks are only here. */
  async stoppedSince(listedAt: number, pages: number): Promise<void> {
    for (let page = 1; page <= pages; page++) {
      const { ads, paging } = await this.fetch({ status: 'inactive', page })
      if (!paging.more || ads.some((ad) => listedAtOf(ad) <= listedAt)) return
    }
  }

  /**
   * Looks for missing ads among the stopped ones. Each request starts at the youngest ad that is still sought and names
   * only the brands concerned, so it skips the stretches of history where there is nothing to find. Gives the
   * ads that the requests did not reach.
   */
  async seek(missing: (WatchedAd & { brand?: string })[], requests: number): Promise<AdKey[]> {
    let before = Infinity
    for (let made = 0; ; made++) {
      const sought = missing.filter(
        ({ adKey, startedAt = Infinity }) => !this.ads.has(adKey) && startedAt < before,
      )
      if (sought.length === 0 || made >= requests) return sought.map(({ adKey }) => adKey)
      const starts = sought.flatMap(({ startedAt }) => startedAt ?? [])
      const brands = [...new Set(sought.flatMap(({ brand }) => brand ?? []))]
      const { ads, paging } = await this.fetch({
        ...(brands.length > 0 && { brand_ids: brands }),
        status: 'inactive',
        sort_by: 'start_date',
        ad_started_from: dateOf(Math.min(...starts)),
        ad_started_to: dateOf(Math.max(...starts)),
      })
      if (!paging.more) return []
      // The page's last day may go on overleaf, so it is asked for again unless it filled the whole page.
      const last = ads.at(-1)?.startedAt ?? 0
      before = last < Math.max(...starts) ? last + 1 : last
    }
  }

  private async fetch(params: Query['filters']): Promise<Replies['adPage']> {
    const { platform, filters } = this.query
    const order = { sort_by: sortKeys[platform][0], sort_order: 'desc', page_size: pageSize }
    const call = { endpoint: `${platform}.search`, params: { ...filters, ...order, ...params } }
    const reply = await this.ask(call as Parameters<AskPage>[0])
    this.requests++
    for (const ad of reply.ads) this.ads.set(ad.key, mergeAds(this.ads.get(ad.key), ad))
    return reply
  }
}

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

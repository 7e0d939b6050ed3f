// Ads that are saved by their link, and what becomes of them once the catalogue turns out to have them.
import { AppError, failedWith } from '@contract/failure'
import { backgroundJob } from '@contract/operations/downloads'
import { adKey, splitAdKey, type Ad, type AdKey } from '@contract/records/ad'
import { parseAdLink, type AdLink } from '@contract/records/links'
import type { Engine } from '../core/engine'
import { fetchMedia } from '../library/media'
import { readAds } from '../library/read'
import { planMergeKeys } from './merge-keys'
import { readAdLink } from './typed'

export interface Links {
  /** The key for a link: the catalogue's ad if there is one, and otherwise the link itself, ready to be kept. */
  keyFor: (text: string) => Promise<AdKey>
  /** Whether the catalogue has a kept link's ad by now. If so, the two become one. */
  find: (link: string) => Promise<boolean>
  merge: (link: AdKey, ad: AdKey) => Promise<void>
  /** What a key has become since, so that undo finds it. */
  current: (key: string) => string
}

const catalogueKey = ({ source, id }: AdLink): AdKey | undefined => (id ? adKey(source, id) : undefined)

export function startLinks(engine: Engine): Links {
  const { db } = engine
  const merged = new Map<AdKey, AdKey>()

  async function merge(link: AdKey, ad: AdKey): Promise<void> {
    await engine.write(() => planMergeKeys(db, link, ad))
    merged.set(link, ad)
    await fetchMedia(engine, [ad], backgroundJob)
  }

  engine.onSeen(async (ads) => {
    for (const key of await db.ads.where('key').startsWith('url:').primaryKeys()) {
      const link = parseAdLink(splitAdKey(key).id)
      const same = link && ads.find((ad) => ad.key === catalogueKey(link) || ad.sourceUrl === link.url)
      if (same) await merge(key, same.key)
    }
  })

  function read(text: string): AdLink {
    const link = readAdLink(text)
    if (link) return link
    throw new AppError('invalid_input', `“${text.slice(0, 80)}” is not a link. Copy the ad’s whole address.`)
  }

  /** Gives the catalogue's key for a link. If the link has been kept, the two become one. */
  async function lookUp(link: AdLink): Promise<AdKey | undefined> {
    if (link.source === 'url') return undefined
    const guess = catalogueKey(link)
    const [known] = guess ? await readAds(db, [guess]) : []
    const call = { endpoint: 'ads.byShareUrl', params: { url: link.url } } as const
    try {
      const { key } = known ?? (await engine.ask(call, { priority: 'user', purpose: 'details' }))
      if (await db.kept.get(adKey('url', link.url))) await merge(adKey('url', link.url), key)
      return key
    } catch (error) {
      if (failedWith(error, 'ad_not_found')) return undefined
      throw error
    }
  }

  async function keyFor(text: string): Promise<AdKey> {
    const link = read(text)
    // Whatever goes wrong, the link is kept: keeping never depends on the service.
    const found = await lookUp(link).catch(() => undefined)
    if (found) return found
    const key = adKey('url', link.url)
    const bare: Ad = {
      key,
      source: 'url',
      id: link.url,
      brands: [],
      seenAt: Date.now(),
      offers: [],
      metrics: {},
    }
    await db.seen.put({
      ...bare,
      headline: link.url.replace(/^https?:\/\/(www\.)?/, ''),
      sourceUrl: link.url,
    })
    return key
  }

  return {
    keyFor,
    merge,
    find: async (text) => (await lookUp(read(text))) !== undefined,
    current: (key) => merged.get(key) ?? key,
  }
}

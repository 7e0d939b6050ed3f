// Ads that are saved by their link, and what becomes of them once the catalogue turns out to have them.
import { AppError } from '@contract/failure'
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

  async function lookUp(link: AdLink): Promise<Ad | undefined> {
    const guess = catalogueKey(link)
    const [known] = guess ? await readAds(db, [guess]) : []
    if (known ?? link.source === 'url') return known
    // Whatever goes wrong, the link is kept: keeping never depends on the service.
    return engine
      .ask(
        { endpoint: 'ads.byShareUrl', params: { url: link.url } },
        { priority: 'user', purpose: 'details' },
      )
      .catch(() => undefined)
  }

  async function keyFor(text: string): Promise<AdKey> {
    const link = readAdLink(text)
    if (!link)
      throw new AppError(
        'invalid_input',
        `“${text.slice(0, 80)}” is not a link. Copy the ad’s whole address.`,
      )
    const key = adKey('url', link.url)
    const ad = await lookUp(link)
    if (ad) {
      if (await db.kept.get(key)) await merge(key, ad.key)
      return ad.key
    }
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

  return { keyFor, merge, current: (key) => merged.get(key) ?? key }
}

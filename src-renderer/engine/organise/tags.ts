import type { AdKey } from '@contract/records/ad'
import { taggingKey, type Tagging } from '@contract/tables/organise'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { addToAds, adOfKey, countAds, manyAds } from './edit-ads'
import { cleanTag, spellTag } from './tag-names'

export interface TagCommands {
  'tags.add': (keys: readonly AdKey[], tags: string[]) => Promise<void>
  'tags.remove': (keys: readonly AdKey[], tag: string) => Promise<void>
  /** Merges the two if another tag has the new name. Gives the name as it is now spelled. */
  'tags.rename': (tag: string, name: string) => Promise<string>
  'tags.delete': (tag: string) => Promise<void>
  /** Also those that only ads in the trash have. */
  'tags.all': () => Promise<string[]>
  /** How many of the ads have each tag. */
  'tags.among': (keys: readonly AdKey[]) => Promise<Map<string, number>>
}

async function allTags(db: Database): Promise<string[]> {
  return (await db.tags.orderBy('tag').uniqueKeys()) as string[]
}

async function adsTagged(db: Database, tag: string): Promise<AdKey[]> {
  return (await db.tags.where({ tag }).primaryKeys()).map(adOfKey)
}

function tagging(ad: AdKey, tag: string): Tagging {
  return { key: taggingKey(ad, tag), ad, tag }
}

async function countAmong(db: Database, ads: readonly AdKey[]): Promise<Map<string, number>> {
  const ranges =
    ads.length > manyAds
      ? [db.tags.toCollection()]
      : ads.map((ad) => db.tags.where('key').startsWith(`${ad} `))
  const wanted = new Set(ads)
  const counts = new Map<string, number>()
  for (const key of (await Promise.all(ranges.map((range) => range.primaryKeys()))).flat()) {
    const ad = adOfKey(key)
    const tag = key.slice(ad.length + 1)
    if (wanted.has(ad)) counts.set(tag, (counts.get(tag) ?? 0) + 1)
  }
  return counts
}

export function tagCommands(engine: Engine): TagCommands {
  const { db, edit } = engine
  return {
    'tags.all': () => allTags(db),
    'tags.among': (keys) => countAmong(db, keys),

    'tags.add': (keys, typed) =>
      addToAds(engine, `Tag ${countAds(keys.length)}`, keys, async (ads) => {
        const known = await allTags(db)
        const tags = new Set<string>()
        for (const each of typed) tags.add(spellTag(each, [...known, ...tags]))
        const lacking = [...tags].map(async (tag) => {
          const have = new Set(await adsTagged(db, tag))
          return ads.filter((ad) => !have.has(ad)).map((ad) => tagging(ad, tag))
        })
        const rows = (await Promise.all(lacking)).flat()
        return { change: { put: { tags: rows } }, inverse: { del: { tags: rows.map(({ key }) => key) } } }
      }),

    'tags.remove': (keys, tag) =>
      edit(`Remove tag “${tag}”`, async () => {
        const have = new Set(await adsTagged(db, tag))
        return { del: { tags: keys.filter((ad) => have.has(ad)).map((ad) => taggingKey(ad, tag)) } }
      }),

    'tags.rename': async (tag, typed) => {
      let name = cleanTag(typed)
      await edit(`Rename tag “${tag}”`, async () => {
        // Leaving out the tag itself lets its letter case be changed.
        name = spellTag(
          typed,
          (await allTags(db)).filter((each) => each !== tag),
        )
        const ads = name === tag ? [] : await adsTagged(db, tag)
        return {
          del: { tags: ads.map((ad) => taggingKey(ad, tag)) },
          put: { tags: ads.map((ad) => tagging(ad, name)) },
        }
      })
      return name
    },

    'tags.delete': (tag) =>
      edit(`Delete tag “${tag}”`, async () => ({
        del: { tags: await db.tags.where({ tag }).primaryKeys() },
      })),
  }
}

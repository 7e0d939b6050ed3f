// Generated ads and queries for the benchmarks. The same seed gives the same corpus on any machine.
import type { Change } from '@contract/journal'
import type { Ad, Platform, Transcript } from '@contract/records/ad'
import type { Filters, Query, Sort } from '@contract/search/query'
import { memberKey } from '@contract/tables/folders'

type Random = () => number

const day = 86_400_000
export const corpusToday = Date.UTC(2027, 0, 1)

/** A Weyl sequence through MurmurHash3's finaliser, so that neighbouring seeds give unrelated numbers. */
function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x2c1b3c6d)
  return () => {
    let bits = (state = (state + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }
}

const between = (random: Random, from: number, below: number) => from + Math.floor(random() * (below - from))
const pick = <Item>(random: Random, items: readonly Item[]) => items[between(random, 0, items.length)]!
const some = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make)
/** Zipf's law: the chance of the item at rank n is close to proportional to 1/n. */
const zipf = <Item>(random: Random, items: readonly Item[]) =>
  items[Math.floor((items.length + 1) ** random()) - 1]!

const commonWords =
  `the your and to you a for of with in is it our that this on get now free off new all today more
  shop just no we from my love best skin day only why so at made one up feel every time can not save try without
  shipping sale natural hair body sleep home first results like don't perfect order look limited daily women comfort
  premium gift summer support energy guarantee customers finally before after weeks secret routine glow serum coffee
  protein bundle deal review crème für été größe niño 50% 30 2 🔥 ✨ 送料無料 限时优惠`.split(/\s+/)
const onsets = 's c p t b m d r f h l w g n st pr tr ch sh v k br cl j y z qu'.split(' ')
const rhymes = 'e a o i er u an in en on ar or al ea es ou it el ing ay ic um'.split(' ')

function inventWords(seed: number, count: number): string[] {
  const random = seeded(seed)
  const words = new Set<string>()
  while (words.size < count)
    words.add(some(between(random, 2, 4), () => zipf(random, onsets) + zipf(random, rhymes)).join(''))
  return [...words]
}

const capital = (text: string) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase())
const vocabulary = [...commonWords, ...inventWords(1, 40_000)]
const brands = inventWords(2, 3000)
const products = inventWords(3, 20)
export const corpusTags = ['hook', 'ugc', 'testimonial', 'offer', 'before after', ...inventWords(4, 55)]
export const corpusFolders = Array.from({ length: 40 }, (_, n) => `folder-${n}`)
const languages = ['en', 'de', 'fr', 'es', 'it', 'nl', 'ja', 'zh']
const buttons = ['Shop now', 'Learn more', 'Order now', 'Get offer', 'Sign up']
const formats = ['video', 'image', 'carousel'] as const
const sources: Platform[] = ['meta', 'meta', 'meta', 'meta', 'tiktok', 'instagram']

const sentence = (random: Random, length: number) =>
  capital(some(length, () => zipf(random, vocabulary)).join(' '))
const prose = (random: Random, sentences: number) =>
  some(sentences, () => sentence(random, between(random, 5, 15)) + pick(random, ['.', '.', '!', '?'])).join(
    ' ',
  )

/** An ad with what a user and the app have added to it. */
export interface CorpusAd {
  ad: Ad
  keptAt: number
  tags: string[]
  folders: string[]
  rating?: number
  note?: string
  transcript?: Transcript['segments']
}

/** The nth ad. It does not depend on the others, so a corpus can be made in parts. One in ten has long copy. */
export function corpusAd(n: number, seed = 1): CorpusAd {
  const random = seeded(n + seed * 1_000_003)
  const sometimes = <Value>(chance: number, make: () => Value) => (random() < chance ? make() : undefined)
  const figure = (largest: number) => Math.round(largest ** random())
  const source = pick(random, sources)
  const id = `12021${String(n).padStart(12, '0')}`
  const brand = zipf(random, brands)
  const format = source === 'tiktok' ? 'video' : zipf(random, formats)
  const startedAt = corpusToday - between(random, 1, 900) * day
  const button = zipf(random, buttons)
  const ad: Ad = {
    key: `${source}:${id}`,
    source,
    id,
    brands: [`${brand}.example`],
    seenAt: corpusToday,
    offers: format === 'video' ? ['picture', 'video'] : ['picture'],
    format,
    copy: prose(random, n % 10 === 0 ? between(random, 40, 90) : between(random, 2, 8)),
    startedAt,
    duration: format === 'video' ? between(random, 5, 120) : undefined,
    language: zipf(random, languages),
    page: { name: capital(brand) },
    ...(source === 'meta'
      ? {
          status: pick(random, ['active', 'inactive']),
          headline: sometimes(0.9, () => sentence(random, between(random, 3, 9))),
          cta: { text: button, type: button.toUpperCase().replace(' ', '_') },
          landingUrl: `https://${brand}.example/products/${zipf(random, products)}?utm_content=${id}`,
          endedAt: Math.min(corpusToday, startedAt + figure(400) * day),
          metrics: sometimes(0.6, () => ({ spend: figure(200_000), reach: figure(20_000_000) })) ?? {},
        }
      : {
          hashtags: some(between(random, 0, 6), () => zipf(random, vocabulary)),
          metrics: { plays: figure(50_000_000), likes: figure(2_000_000), comments: figure(20_000) },
        }),
  }
  const segment = (_: unknown, at: number) => ({ start: at * 3, end: at * 3 + 3, text: prose(random, 1) })
  return {
    ad,
    keptAt: corpusToday - between(random, 0, 700 * day),
    tags: [...new Set(some(between(random, 0, 3), () => zipf(random, corpusTags)))],
    folders: [...new Set(some(between(random, 0, 3), () => zipf(random, corpusFolders)))],
    rating: sometimes(0.3, () => between(random, 1, 6)),
    note: sometimes(0.05, () => prose(random, 1)),
    transcript: sometimes(format === 'video' ? 0.3 : 0, () =>
      Array.from({ length: between(random, 3, 12) }, segment),
    ),
  }
}

export function corpusAds(from: number, below: number, seed = 1): CorpusAd[] {
  return Array.from({ length: below - from }, (_, n) => corpusAd(from + n, seed))
}

/** The journal entry that keeps these ads, without their files. */
export function corpusChange(ads: CorpusAd[]): Change {
  return {
    put: {
      ads: ads.map(({ ad }) => ad),
      kept: ads.map(({ ad: { key }, keptAt }) => ({ key, keptAt })),
      tags: ads.flatMap(({ ad: { key }, tags }) =>
        tags.map((tag) => ({ key: `${key} ${tag}`, ad: key, tag })),
      ),
      members: ads.flatMap(({ ad: { key: item }, folders, keptAt: addedAt }) =>
        folders.map((folder) => ({ key: memberKey(folder, item), folder, item, addedAt })),
      ),
      ratings: ads.flatMap(({ ad: { key }, rating }) => (rating ? [{ key, stars: rating }] : [])),
      notes: ads.flatMap(({ ad: { key, id }, note, keptAt }) =>
        note ? [{ key: `note-${id}`, ad: key, text: note, writtenAt: keptAt }] : [],
      ),
      transcripts: ads.flatMap(({ ad: { key }, transcript }) =>
        transcript ? [{ key, segments: transcript }] : [],
      ),
    },
  }
}

const sorts: Sort['by'][] = [
  'keptAt',
  'keptAt',
  'startedAt',
  'daysRunning',
  'spend',
  'likes',
  'rating',
  'brand',
  'headline',
]

/** Searches caught at a random keystroke, down to the first letter, with up to two filters and any sort. */
export function corpusQueries(count: number, seed = 1): Query[] {
  const random = seeded(-seed)
  const word = () => zipf(random, vocabulary)
  const partWord = () => {
    const letters = [...word()]
    return letters.slice(0, between(random, 1, letters.length + 1)).join('')
  }
  const texts = [
    partWord,
    partWord,
    partWord,
    word,
    () => `${word()} ${partWord()}`,
    () => `${word()} ${partWord()}`,
    () => `"${word()} ${word()}"`,
    () => `${word()} -${word()}`,
  ]
  const filters: (() => Filters)[] = [
    () => ({ platform: { any: [pick(random, sources)] } }),
    () => ({ format: { any: [pick(random, formats)] } }),
    () => ({ status: { any: ['active'] } }),
    () => ({ language: { any: [zipf(random, languages)] } }),
    () => ({ tag: { any: [zipf(random, corpusTags)] } }),
    () => ({ daysRunning: { from: pick(random, [7, 30, 90]) } }),
    () => ({ spend: { from: pick(random, [100, 1000, 10_000]) } }),
  ]
  return some(count, () => ({
    text: pick(random, texts)(),
    filters: Object.assign({}, ...some(between(random, 0, 3), () => pick(random, filters)())),
    sort: { by: pick(random, sorts), descending: random() < 0.8 },
  }))
}

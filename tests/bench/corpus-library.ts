// Writes the corpus as a library folder, in the format of docs/library-format.md.
import { createHash, randomUUID } from 'node:crypto'
import { appendFile, mkdir, readFile, writeFile } from 'node:fs/promises'
import { extname, join, resolve } from 'node:path'
import type { Change } from '@contract/journal'
import { fileKey } from '@contract/tables/library'
import { corpusAds, corpusChange, corpusFolders, corpusToday, type CorpusAd } from './corpus'

const demo = resolve(import.meta.dirname, '../../resources/demo')
const types = { '.jpg': 'image/jpeg', '.webp': 'image/webp', '.png': 'image/png', '.mp4': 'video/mp4' }
const adsToAnEntry = 500

/** The demo's creatives, which the ads share. */
async function copyMedia(library: string) {
  await mkdir(join(library, 'media', 'Corpus'), { recursive: true })
  const { niches } = JSON.parse(await readFile(join(demo, 'creatives.json'), 'utf8'))
  const creatives: { picture: string; video?: string; width: number; height: number }[] = niches.flatMap(
    (niche) => niche.creatives,
  )
  async function copy(name: string, { width, height }: (typeof creatives)[number]) {
    const bytes = await readFile(join(demo, name))
    const path = `media/Corpus/${name}`
    await writeFile(join(library, path), bytes)
    const hash = createHash('sha256').update(bytes).digest('hex')
    return { hash, path, type: types[extname(name)], size: bytes.length, width, height }
  }
  return {
    picture: await Promise.all(creatives.map((each) => copy(each.picture, each))),
    video: await Promise.all(creatives.flatMap((each) => (each.video ? [copy(each.video, each)] : []))),
  }
}

/** Makes `home` start on a library of the first `count` ads. `alter` may change each one. */
export async function writeCorpusLibrary(
  home: string,
  count: number,
  alter: (ad: CorpusAd, n: number) => void = () => undefined,
): Promise<void> {
  const library = join(home, 'library')
  const journal = join(library, 'journal.jsonl')
  const media = await copyMedia(library)
  const identity = { format: 1, library: randomUUID() }
  await writeFile(join(library, 'library.json'), JSON.stringify(identity))
  await writeFile(journal, `${JSON.stringify({ ...identity, generation: 1, compactedBytes: 0 })}\n`)
  await mkdir(join(home, 'profile'), { recursive: true })
  await writeFile(join(home, 'profile', 'settings.json'), JSON.stringify({ welcomed: true }))

  let seq = 0
  const append = (change: Change) =>
    appendFile(journal, `${JSON.stringify({ seq: ++seq, at: corpusToday, ...change })}\n`)
  const folders = corpusFolders.map((key, n) => ({ key, name: `Folder ${n}`, createdAt: corpusToday }))
  // Background analysis would add stacks and texts of its own.
  const preferences = [{ key: 'analysis', value: { fingerprints: false, screenText: false } }]
  await append({
    put: { preferences, folders: folders.map((folder) => ({ ...folder, kind: 'ads' as const })) },
  })

  for (let from = 0; from < count; from += adsToAnEntry) {
    const ads = corpusAds(from, Math.min(count, from + adsToAnEntry))
    ads.forEach((ad, n) => alter(ad, from + n))
    const files = ads.flatMap(({ ad }, n) =>
      ad.offers.map((role) => ({
        key: fileKey(ad.key, role),
        ad: ad.key,
        role,
        ...media[role][(from + n) % media[role].length],
      })),
    )
    await append({ put: { ...corpusChange(ads).put, files } })
  }
}

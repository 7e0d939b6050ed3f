// Writes the corpus as a library folder, in the format of docs/library-format.md.
import { createHash, randomUUID } from 'node:crypto'
import { appendFile, mkdir, readFile, writeFile } from 'node:fs/promises'
import { extname, join, resolve } from 'node:path'
import type { Change } from '@contract/journal'
import { fileKey } from '@contract/tables/library'
import { loadJournal } from '@main/library/journal/journal'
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

type Alter = (ad: CorpusAd, n: number) => void

/** Appends entries to the journal of a library that no app has open. */
async function appendTo(library: string, changes: Iterable<Change>): Promise<void> {
  const { path, end } = await loadJournal(library)
  let { seq } = end
  for (const change of changes)
    await appendFile(path, `${JSON.stringify({ seq: ++seq, at: corpusToday, ...change })}\n`)
}

/** Adds the ads from `first` up to `below` to the library of `home`. `alter` may change each one. */
export async function growCorpusLibrary(home: string, first: number, below: number, alter?: Alter) {
  const library = join(home, 'library')
  const media = await copyMedia(library)
  function* entries(): Generator<Change> {
    for (let from = first; from < below; from += adsToAnEntry) {
      const ads = corpusAds(from, Math.min(below, from + adsToAnEntry))
      ads.forEach((ad, n) => alter?.(ad, from + n))
      const files = ads.flatMap(({ ad }, n) =>
        ad.offers.map((role) => ({
          key: fileKey(ad.key, role),
          ad: ad.key,
          role,
          ...media[role][(from + n) % media[role].length],
        })),
      )
      yield { put: { ...corpusChange(ads).put, files } }
    }
  }
  await appendTo(library, entries())
}

/** Makes `home` start on a library of the first `count` ads. */
export async function writeCorpusLibrary(home: string, count: number, alter?: Alter): Promise<void> {
  const library = join(home, 'library')
  const identity = { format: 1, library: randomUUID() }
  await mkdir(library, { recursive: true })
  await writeFile(join(library, 'library.json'), JSON.stringify(identity))
  await writeFile(
    join(library, 'journal.jsonl'),
    `${JSON.stringify({ ...identity, generation: 1, compactedBytes: 0 })}\n`,
  )
  await mkdir(join(home, 'profile'), { recursive: true })
  await writeFile(join(home, 'profile', 'settings.json'), JSON.stringify({ welcomed: true }))

  const folders = corpusFolders.map((key, n) => ({ key, name: `Folder ${n}`, createdAt: corpusToday }))
  // Background analysis would add stacks and texts of its own.
  const preferences = [{ key: 'analysis', value: { fingerprints: false, screenText: false } }]
  await appendTo(library, [
    { put: { preferences, folders: folders.map((folder) => ({ ...folder, kind: 'ads' as const })) } },
  ])
  await growCorpusLibrary(home, 0, count, alter)
}

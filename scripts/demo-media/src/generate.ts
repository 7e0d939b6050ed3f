import { readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import sharp from 'sharp'
import type { Niche, Product } from './brief'
import { makeClip, makeStill, type Slot } from './creatives'
import { loadEmoji } from './draw/emoji'
import type { Creative, NicheEntry } from './manifest'
import { niches } from './niches'

const DEMO = fileURLToPath(new URL('../../../resources/demo', import.meta.url))
const ICONS = join(DEMO, '../icons')

async function makeNiche(niche: Niche): Promise<NicheEntry> {
  const { brand, description, advertised, hashtags } = niche
  const slug = niche.niche.toLowerCase().replace(/\W+/g, '-')
  const creatives: Creative[] = []
  const next = (item: Product, branded: boolean): Slot => {
    const index = creatives.length
    return {
      folder: DEMO,
      name: `${slug}-${String(index + 1).padStart(2, '0')}`,
      niche,
      item,
      index,
      branded,
    }
  }
  for (const { art } of advertised) await loadEmoji(typeof art === 'string' ? art : art.garnish)
  // The lead brand signs each product's first still, and the first product's clip.
  for (const item of advertised) {
    for (const [i, still] of item.stills.entries())
      creatives.push(await makeStill(next(item, i === 0), still))
  }
  for (const [i, item] of advertised.entries()) {
    if (item.clip) creatives.push(await makeClip(next(item, i === 0), item.clip))
  }
  return {
    niche: niche.niche,
    brand: { id: `${brand.toLowerCase().replace(/\W/g, '')}.example`, name: brand, description },
    products: [...advertised.map((item) => item.name), ...niche.otherProducts],
    hashtags,
    creatives,
  }
}

async function renderIcons(): Promise<void> {
  await sharp(join(ICONS, 'icon.svg')).png().toFile(join(ICONS, 'icon.png'))
  await sharp(join(ICONS, 'icon.svg')).resize(256).png().toFile(join(ICONS, 'icon-256.png'))
}

async function removeUnlisted(entries: NicheEntry[]): Promise<void> {
  const listed = new Set(entries.flatMap((entry) => entry.creatives.flatMap((ad) => [ad.picture, ad.video])))
  for (const file of await readdir(DEMO)) {
    if (/\.(jpg|webp|png|mp4)$/.test(file) && !listed.has(file)) await rm(join(DEMO, file))
  }
}

await renderIcons()
for (const name of ['package', 'weary-face']) await loadEmoji(name)
const entries: NicheEntry[] = []
for (const niche of niches) {
  entries.push(await makeNiche(niche))
  console.log(niche.niche)
}
await writeFile(join(DEMO, 'creatives.json'), `${JSON.stringify({ niches: entries }, null, 2)}\n`)
await removeUnlisted(entries)

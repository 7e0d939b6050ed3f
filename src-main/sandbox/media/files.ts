import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import type { Catalogue } from '../catalogue/catalogue'
import type { Launch } from '../catalogue/launches'
import { cycle } from '../random'
import { icon, marked, type Content } from './containers'

/** Every rendition of an ad has bytes of its own, so a test can tell which one was kept. `missing` answers 404. */
export type Rendition =
  'thumbnail' | 'image' | 'original' | 'sd' | 'hd' | 'transcript' | 'missing' | 'screenshot' | 'icon'

export interface MediaFile {
  /** An ad's key; a brand's id for a screenshot; a facet value for an icon. */
  key: string
  rendition: Rendition
}

export interface MediaFiles {
  /** The size in bytes to pad a picture or video to. */
  padTo?: (file: MediaFile) => number | undefined
  /** Raising it changes the bytes of every picture and video. */
  revision: number
  content(file: MediaFile): Content | undefined
}

export function transcriptOf({ creative: { transcript = [], duration } }: Launch): object {
  return {
    segments: transcript,
    is_empty: transcript.length === 0,
    hook: transcript[0]?.text,
    language: 'en',
    duration,
  }
}

export function createMediaFiles(mediaFolder: string, catalogue: Catalogue): MediaFiles {
  const sources = new Map<string, Buffer>()

  function read(name: string | undefined, mark: string, file: MediaFile): Content | undefined {
    if (name === undefined) return undefined
    const source = sources.get(name) ?? readFileSync(join(mediaFolder, name))
    sources.set(name, source)
    return marked(source, extname(name), `${mark} ${file.rendition} ${files.revision}`, files.padTo?.(file))
  }

  const files: MediaFiles = {
    revision: 0,
    content(file) {
      const { key, rendition } = file
      if (rendition === 'icon') return icon(key)
      if (rendition === 'screenshot') {
        const shop = catalogue.shops.find(({ id }) => id === key)
        return (
          shop &&
          read(cycle(shop.creatives, shop.isLead ? 0 : shop.figures.monthly_visits).picture, key, file)
        )
      }
      const launch = catalogue.launch(key)
      if (!launch || rendition === 'missing') return undefined
      if (rendition === 'transcript')
        return { type: 'application/json', pieces: [Buffer.from(JSON.stringify(transcriptOf(launch)))] }
      const isVideo = rendition === 'sd' || rendition === 'hd'
      return read(isVideo ? launch.creative.video : launch.creative.picture, launch.mark, file)
    },
  }
  return files
}

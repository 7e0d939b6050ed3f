import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { extname } from 'node:path'
import type { ExportedAd, ExportPart, Shortfall } from '@contract/operations/export'
import type { FileRole } from '@contract/tables/library'
import type { Library } from '../library/library'
import { stopIfCancelled } from '../library/progress'
import { safeName } from '../library/safe-name'
import type { Content, Destination } from './destination'
import type { AdFiles } from './records'
import { subtitles } from './srt'

/** What every export works with. */
export interface Exporting {
  library: Pick<Library, 'findFile'>
  destination: Destination
  signal: AbortSignal
  /** The library is the demo's, so its ads are made up. */
  demo: boolean
  onProgress: (done: number) => void
}

type OnDisk = Content & { file: string; role: FileRole }

/** The files of an ad that are really there. */
export interface Found {
  item: ExportedAd
  /** The video, or the picture of an ad that is not one. */
  media?: OnDisk
  cover?: OnDisk
  attachments: OnDisk[]
  /** The parts that had a file which was moved away or cut short. */
  lost: ExportPart[]
}

export function textContent(text: string): Content {
  return { text, size: Buffer.byteLength(text), hash: hash('sha256', text) }
}

function sizeOf(path: string): number | undefined {
  try {
    return statSync(path).size
  } catch {
    return undefined
  }
}

export function findFiles({ library }: Pick<Exporting, 'library'>, item: ExportedAd): Found {
  const lost: ExportPart[] = []
  function find(role: FileRole, part: ExportPart): OnDisk | undefined {
    const kept = library.findFile(item.ad.key, role)
    if (!kept) return undefined
    // The library has just looked at the same file, so the drive is not asked again.
    if (sizeOf(kept.absolutePath) === kept.size)
      return { file: kept.absolutePath, size: kept.size, hash: kept.hash, role }
    lost.push(part)
    return undefined
  }
  const video = find('video', 'media')
  const attachments = item.attachments.flatMap((role) => find(role, 'attachments') ?? [])
  return video || item.ad.format === 'video'
    ? { item, media: video, cover: find('picture', 'covers'), attachments, lost }
    : { item, media: find('picture', 'media'), attachments, lost }
}

/** Downloading does not bring back a lost file, so the two are told apart. */
export function noteShortfall(
  shortfall: Shortfall,
  { item, media, lost }: Found,
  include: ExportPart[],
): void {
  if (lost.some((part) => include.includes(part))) shortfall.lost.push(item.ad.key)
  if (!media && include.includes('media') && !lost.includes('media')) shortfall.missing.push(item.ad.key)
}

export function extensionOf({ file }: OnDisk): string {
  return `.${safeName(extname(file), 8)}`
}

/** The other files take the name that the video got, so that a player finds its subtitles. */
export async function putFiles(
  { destination, signal }: Exporting,
  { item, media, cover, attachments }: Found,
  name: string,
  include: ExportPart[],
): Promise<AdFiles> {
  stopIfCancelled(signal)
  const put = (stem: string, file: OnDisk): Promise<string> =>
    destination.put(stem, extensionOf(file), file, `${item.ad.key} ${file.role}`)

  const files: AdFiles = { attachments: [] }
  if (media && include.includes('media')) files.media = await put(name, media)
  const stem = files.media?.slice(0, -extname(files.media).length) ?? name
  if (cover && include.includes('covers')) files.cover = await put(`${stem} cover`, cover)
  if (include.includes('attachments'))
    for (const attached of attachments) files.attachments.push(await put(`${stem} attachment`, attached))

  const srt = include.includes('transcripts') && item.transcript && subtitles(item.transcript)
  if (srt) files.transcript = await destination.put(stem, '.srt', textContent(srt), `${item.ad.key} srt`)
  return files
}

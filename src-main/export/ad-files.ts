import { hash } from 'node:crypto'
import { statSync } from 'node:fs'
import { extname } from 'node:path'
import type { ExportedAd, ExportPart } from '@contract/operations/export'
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

/** The files of an ad that are really there. One that was moved away or cut short counts as missing. */
export interface Found {
  item: ExportedAd
  /** The video, or the picture of an ad that is not one. */
  media?: OnDisk
  cover?: OnDisk
  attachments: OnDisk[]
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
  function find(role: FileRole): OnDisk | undefined {
    const kept = library.findFile(item.ad.key, role)
    // The library has just looked at the same file, so the drive is not asked again.
    const whole = kept && sizeOf(kept.absolutePath) === kept.size
    return whole ? { file: kept.absolutePath, size: kept.size, hash: kept.hash, role } : undefined
  }
  const [video, picture, ...attached] = (['video', 'picture', ...item.attachments] satisfies FileRole[]).map(
    find,
  )
  const attachments = attached.filter((file) => file !== undefined)
  return video || item.ad.format === 'video'
    ? { item, media: video, cover: picture, attachments }
    : { item, media: picture, attachments }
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

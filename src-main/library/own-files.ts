import { createHash } from 'node:crypto'
import { readdir, rm, stat } from 'node:fs/promises'
import { isAbsolute, join, parse } from 'node:path'
import { AppError } from '@contract/failure'
import { importLimits, type Skipped } from '@contract/operations/library'
import { copyFlushed } from './disk'
import { scratchFile } from './layout'
import type { Library, StagedFile } from './library'
import { mediaTypeOf, videoDuration } from './media-type'
import { stopIfCancelled } from './progress'

export interface OwnFile {
  path: string
  size: number
}

/** A copy of the user's file, ready to keep. */
export interface OwnCopy {
  staged: StagedFile
  kind: 'picture' | 'video'
  title: string
  duration?: number
}

export const skipReasons = {
  unreadable: 'It could not be read. It may have been moved, or you may not be allowed to open it.',
  notMedia: 'It is not a JPEG, PNG, GIF, WebP, AVIF or BMP picture, or an MP4, MOV, WebM or MKV video.',
  tooLarge: `It is larger than ${importLimits.fileBytes / 2 ** 30} GB.`,
  linkedFolder: 'It is a link to another folder. Add that folder itself.',
  inLibrary: 'It is in the library already.',
}

const systemFile = /^\.|^(thumbs\.db|desktop\.ini)$/i
const byName = new Intl.Collator('en', { numeric: true }).compare

/** The files at and below the paths, in the order of their names. Hidden files in a folder are passed over. */
export async function findOwnFiles(
  paths: string[],
  isInLibrary: (path: string) => boolean,
  signal: AbortSignal,
): Promise<{ files: OwnFile[]; skipped: Skipped[] }> {
  const files: OwnFile[] = []
  const skipped: Skipped[] = []
  const seen = new Set<string>()

  async function visit(path: string, isLink = false): Promise<void> {
    stopIfCancelled(signal)
    if (seen.has(path)) return
    seen.add(path)
    if (seen.size > importLimits.files)
      throw new AppError(
        'too_large',
        `That is more than ${importLimits.files.toLocaleString('en')} files and folders. Nothing was added. Add them in smaller batches.`,
      )
    const skip = (reason: string): void => void skipped.push({ path, reason })
    const stats = isAbsolute(path) ? await stat(path).catch(() => undefined) : undefined
    if (!stats) return skip(skipReasons.unreadable)
    if (isInLibrary(path)) return skip(skipReasons.inLibrary)
    if (stats.isFile())
      return stats.size > importLimits.fileBytes
        ? skip(skipReasons.tooLarge)
        : void files.push({ path, size: stats.size })
    if (!stats.isDirectory()) return skip(skipReasons.notMedia)
    if (isLink) return skip(skipReasons.linkedFolder)
    const items = await readdir(path, { withFileTypes: true }).catch(() => skip(skipReasons.unreadable))
    for (const item of (items ?? []).sort((one, other) => byName(one.name, other.name)))
      if (!systemFile.test(item.name)) await visit(join(path, item.name), item.isSymbolicLink())
  }

  for (const path of paths) await visit(path)
  return { files, skipped }
}

/** Hands a staged copy of the file to `use`, or gives the reason why it cannot be kept. The original is only read. */
export async function withOwnCopy(
  library: Library,
  path: string,
  signal: AbortSignal,
  onBytes: (bytes: number) => void,
  use: (copy: OwnCopy) => Promise<void>,
): Promise<string | undefined> {
  const media = await mediaTypeOf(path).catch(() => 'unreadable' as const)
  if (media === 'unreadable') return skipReasons.unreadable
  if (!media || media.kind === 'transcript') return skipReasons.notMedia
  const { kind, type, extension } = media
  const copy = scratchFile(library.stagingFolder())
  const hash = createHash('sha256')
  let size = 0
  try {
    await copyFlushed(path, copy, signal, (chunk) => {
      hash.update(chunk)
      size += chunk.length
      onBytes(chunk.length)
    })
    const duration = kind === 'video' ? await videoDuration(copy) : undefined
    const staged = { path: copy, hash: hash.digest('hex'), size, type, extension }
    await use({ staged, kind, duration, title: parse(path).name.normalize() })
    return undefined
  } catch (error) {
    if (error instanceof Error && 'syscall' in error && error.syscall === 'read')
      return skipReasons.unreadable
    throw error
  } finally {
    await rm(copy, { force: true })
  }
}

import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import PQueue from 'p-queue'
import { AppError, failedWith, toFailure } from '@contract/failure'
import type { Change } from '@contract/journal'
import type { AttachReport, ImportReport, Intake } from '@contract/operations/library'
import { adKey, type Ad, type AdKey } from '@contract/records/ad'
import type { FileRole } from '@contract/tables/library'
import { diskFailure, refuseUnlessOpen } from './disk'
import { isWithin, layout, realPath, scratchFile } from './layout'
import type { FileOwner, Library } from './library'
import { findOwnFiles, withOwnCopy, type OwnCopy } from './own-files'
import { stopIfCancelled, totalSize, trackProgress, type OnProgress } from './progress'

/** The ad that files are attached to, and the words that name them. */
export type Host = Omit<FileOwner, 'role' | 'own'>

interface Taking {
  paths: string[]
  onProgress: OnProgress
  signal: AbortSignal
  concurrency: number
  isInLibrary: (path: string) => boolean
  keep: (copy: OwnCopy, position: number) => Promise<void>
}

/** A fault of one file skips it. A fault of the library stops the rest, and what was kept until then stays. */
async function takeFiles(library: Library, taking: Taking): Promise<Intake> {
  const { signal } = taking
  refuseUnlessOpen(library.state())
  const { files, skipped } = await findOwnFiles(taking.paths, taking.isInLibrary, signal)
  const advance = trackProgress(files.length, totalSize(files), taking.onProgress)
  const intake: Intake = { skipped }

  await new PQueue({ concurrency: taking.concurrency }).addAll(
    files.map(({ path, size }, position) => async () => {
      if (intake.stopped) return
      let copied = 0
      const onBytes = (bytes: number): void => {
        copied += bytes
        advance({ bytes })
      }
      try {
        stopIfCancelled(signal)
        const reason = await withOwnCopy(library, path, signal, onBytes, (copy) =>
          taking.keep(copy, position),
        )
        if (reason) skipped.push({ path, reason })
      } catch (error) {
        if (failedWith(error, 'download_failed')) skipped.push({ path, reason: error.message })
        else
          intake.stopped = toFailure(
            signal.aborted ? new AppError('cancelled', 'Cancelled.') : diskFailure(error),
          )
      }
      advance({ files: 1, bytes: size - copied })
    }),
  )
  return intake
}

function newItem({ staged, kind, title, duration }: OwnCopy, keptAt: number): Change {
  const key = adKey('local', staged.hash)
  const ad: Ad = {
    key,
    source: 'local',
    id: staged.hash,
    brands: [],
    seenAt: keptAt,
    offers: [kind],
    metrics: {},
    format: kind === 'video' ? 'video' : 'image',
    headline: title,
    duration,
  }
  return { del: { dropped: [key] }, put: { ads: [ad], kept: [{ key, keptAt }] } }
}

/** Makes an item of each picture and video. Its file, record and `kept` row are one entry, so a crash splits none. */
export async function importFiles(
  library: Library,
  paths: string[],
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<ImportReport> {
  const startedAt = Date.now()
  const media = join(realPath(library.state().folder), layout.media)
  const met = new Set<AdKey>()
  const added: AdKey[] = []
  const already: AdKey[] = []
  const intake = await takeFiles(library, {
    paths,
    onProgress,
    signal,
    concurrency: 8,
    isInLibrary: (path) => isWithin(media, realPath(path)),
    keep: async (copy, position) => {
      const ad = adKey('local', copy.staged.hash)
      if (met.has(ad)) return void already.push(ad)
      met.add(ad)
      const known = library.findFile(ad, copy.kind) !== undefined
      // A known item keeps its rows, but keeping its file again mends one that was lost. Newest first, the library
      // shows the new items in the order of their names.
      const rows = known ? {} : newItem(copy, startedAt - position)
      await library.keepFile(copy.staged, { ad, role: copy.kind, title: copy.title, own: true }, rows)
      ;(known ? already : added).push(ad)
    },
  })
  return { ...intake, added, already }
}

/** A file becomes the ad's picture or video when it has none, and otherwise an attachment. */
export async function attachFiles(
  library: Library,
  host: Host,
  paths: string[],
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<AttachReport> {
  const attached: AttachReport['attached'] = []
  const intake = await takeFiles(library, {
    paths,
    onProgress,
    signal,
    concurrency: 1,
    isInLibrary: () => false,
    keep: async ({ staged, kind, title }) => {
      const attachment: FileRole = `attachment-${staged.hash}`
      const main = library.findFile(host.ad, kind)
      const isMain = main ? main.hash === staged.hash : !library.findFile(host.ad, attachment)
      const role = isMain ? kind : attachment
      attached.push(await library.keepFile(staged, { ...host, title: host.title ?? title, role, own: true }))
    },
  })
  return { ...intake, attached }
}

/** Attaches a picture that the window made. */
export async function attachFrame(library: Library, host: Host, bytes: Uint8Array): Promise<AttachReport> {
  refuseUnlessOpen(library.state())
  const path = scratchFile(library.stagingFolder())
  try {
    await writeFile(path, bytes)
    const named = { ...host, title: host.title ?? 'Frame' }
    return await attachFiles(library, named, [path], () => undefined, new AbortController().signal)
  } catch (error) {
    throw diskFailure(error)
  } finally {
    await rm(path, { force: true })
  }
}

import { link, lstat, mkdir, readdir, readlink, rm, rmdir, stat, symlink, utimes } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'
import PQueue from 'p-queue'
import { z } from 'zod'
import { AppError } from '@contract/failure'
import {
  copyFlushed,
  diskFailure,
  flushFolder,
  freeBytesAt,
  readJson,
  replaceWith,
  writeFlushed,
} from './disk'
import { isVacant } from './identity'
import { isCurrent, loadJournal, type Journal } from './journal/journal'
import { isWithin, layout, realPath } from './layout'
import { lockHolder } from './lock'
import { stopIfCancelled, totalSize, trackProgress, type OnProgress } from './progress'

/** The library is whole in both places. */
export interface Move {
  /** Call it once the new place is remembered. False when something was left behind in the old folder. */
  removeOriginal: () => Promise<boolean>
}

/** Marks a folder as holding an unfinished copy, which the next attempt may clear away. */
const marker = 'unfinished-move.json'

interface Contents {
  /** Parents before their children. */
  folders: string[]
  files: { path: string; size: number; modified: Date; isLink: boolean }[]
}

function refuse(message: string): never {
  throw new AppError('invalid_input', message)
}

/** Everything but the journal, including whatever the user has put in the folder. Paths are relative. */
async function listContents(from: string, signal: AbortSignal): Promise<Contents> {
  const contents: Contents = { folders: [], files: [] }
  for (const item of await readdir(from, { recursive: true, withFileTypes: true })) {
    stopIfCancelled(signal)
    const path = relative(from, join(item.parentPath, item.name))
    if (item.isDirectory()) contents.folders.push(path)
    else if (path !== layout.journal && path !== marker && (item.isFile() || item.isSymbolicLink())) {
      const { size, mtime } = await lstat(join(from, path))
      contents.files.push({ path, size, modified: mtime, isLink: item.isSymbolicLink() })
    }
  }
  contents.folders.sort((one, other) => one.length - other.length)
  return contents
}

async function refuseUnfitTarget(from: string, to: string, library: string): Promise<void> {
  const [source, target] = [realPath(from), realPath(to)]
  if (isWithin(source, target) || isWithin(target, source))
    refuse('Choose a folder that is neither inside the library nor around it.')
  if (await isVacant(to)) return
  if ((await readdir(to)).includes(layout.journal))
    refuse('That folder already holds a library. Open it, or choose an empty folder.')
  if ((await readJson(join(to, marker), z.object({ library: z.string() })))?.library !== library)
    refuse('That folder is not empty. Choose an empty folder for the library.')
}

async function refuseIfInUse(from: string, journal: Journal): Promise<void> {
  const holder = await lockHolder(from)
  if (holder || !(await isCurrent(journal)))
    throw new AppError(
      'library_read_only',
      `The library is in use on ${holder?.name ?? 'another computer'}. Close it there, then move it.`,
    )
}

async function clearCopy(from: string, to: string): Promise<void> {
  for (const name of await readdir(from))
    if (name !== marker) await rm(join(to, name), { recursive: true, force: true })
}

async function copyContents(
  from: string,
  to: string,
  { folders, files }: Contents,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<void> {
  const advance = trackProgress(files.length, totalSize(files), onProgress)
  for (const path of folders) await mkdir(join(to, path))
  const copy = async ({ path, size, modified, isLink }: Contents['files'][number]): Promise<void> => {
    stopIfCancelled(signal)
    const [source, target] = [join(from, path), join(to, path)]
    let copied = 0
    // On one drive a second name for the same bytes costs no time or space, and the original stays whole.
    await (isLink
      ? symlink(await readlink(source), target)
      : link(source, target).catch(async () => {
          await copyFlushed(source, target, signal, ({ length }) => {
            copied += length
            advance({ bytes: length })
          })
          await utimes(target, modified, modified)
        }))
    advance({ files: 1, bytes: size - copied })
  }
  const copying = new PQueue({ concurrency: 4 })
  const failures: unknown[] = []
  for (const file of files) {
    await copying.onSizeLessThan(4)
    if (failures.length > 0) break
    copying.add(() => copy(file)).catch((error: unknown) => failures.push(error))
  }
  await copying.onIdle()
  if (failures.length > 0) throw failures[0]
  for (const path of folders) await flushFolder(join(to, path))
}

async function removeOriginal(
  from: string,
  journal: Journal,
  { folders, files }: Contents,
): Promise<boolean> {
  try {
    await refuseIfInUse(from, journal)
    // The journal goes first, so that what an interruption leaves is never taken for a library.
    await rm(journal.path)
    for (const { path } of files) await rm(join(from, path), { force: true })
    for (const path of folders.toReversed()) await rmdir(join(from, path))
    await rmdir(from)
    return true
  } catch {
    return false
  }
}

/**
 * Copies a closed library into an empty or missing folder. The original is not touched, and the copy becomes a
 * library only with its last file, so an interruption at any moment loses nothing.
 */
export async function moveLibrary(
  from: string,
  to: string,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Move> {
  let begun = false
  const draft = join(to, layout.staging, layout.journal)
  try {
    const journal = await loadJournal(from)
    const { library } = journal.header
    await refuseIfInUse(from, journal)
    await refuseUnfitTarget(from, to, library)
    const contents = await listContents(from, signal)

    await mkdir(to, { recursive: true })
    await writeFlushed(join(to, marker), JSON.stringify({ library }))
    begun = true
    await clearCopy(from, to)
    const sameDrive = (await stat(from)).dev === (await stat(to)).dev
    if (journal.length + (sameDrive ? 0 : totalSize(contents.files)) > (await freeBytesAt(to)))
      throw new AppError('disk_full', 'That drive has too little free space for the library. Choose another.')

    await copyContents(from, to, contents, onProgress, signal)
    await mkdir(dirname(draft), { recursive: true })
    await rm(draft, { force: true })
    await copyFlushed(journal.path, draft, signal)
    await refuseIfInUse(from, journal)
    await replaceWith(draft, join(to, layout.journal))
    await rm(join(to, marker))
    return { removeOriginal: () => removeOriginal(from, journal, contents) }
  } catch (error) {
    if (begun)
      await clearCopy(from, to)
        .then(() => rm(join(to, marker)))
        .catch(() => undefined)
    stopIfCancelled(signal)
    throw diskFailure(error)
  }
}

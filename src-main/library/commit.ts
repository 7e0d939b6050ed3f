import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { AppError } from '@contract/failure'
import type { Change, Cursor } from '@contract/journal'
import { fileKey, type KeptFile } from '@contract/tables/library'
import { diskFailure, hasCode, isDiskFull, renamePatiently } from './disk'
import { isIndexFailure, type FileIndex } from './file-index'
import { appendEntries, hasPassed, type Journal } from './journal/journal'
import type { AnyEntry } from './journal/lines'
import type { FileOwner, StagedFile } from './library'
import {
  choosePlace,
  flushPlaces,
  listBrandFolders,
  moveIntoPlace,
  noteUnsettled,
  settleFiles,
  type BrandFolders,
  type Place,
} from './media-files'

/** One entry that waits to be written, and the file that comes with it. */
export interface Write {
  change: Change
  /** It is refused unless the journal is still the one that was read up to here. */
  plannedAt?: Cursor
  file?: { staged: StagedFile; owner: FileOwner }
}

/** What became of a write: the row of its file, or its own failure. */
export type Written = { row?: KeptFile } | AppError

/** A journal that this device may write to, and an index that has caught up with it. */
export interface Desk {
  folder: string
  device: string
  journal: Journal
  index: FileIndex
}

const maxEntryBytes = 64 * 2 ** 20

function entryText(change: Change): string {
  const text = JSON.stringify({ del: change.del, put: change.put ?? (change.del ? undefined : {}) })
  if (Buffer.byteLength(text) > maxEntryBytes)
    throw new AppError('too_large', 'This change is over 64 MB, too large to save at once. Do it in parts.')
  return text
}

/** Only `keepFile` brings a file in. Any other row can only give one that is already kept to another ad. */
function refuseUnkeptFiles({ put }: Change, index: FileIndex): void {
  for (const { key, ad, role, path, hash, type, size } of put?.files ?? []) {
    const [kept] = typeof path === 'string' ? index.byPath(path) : []
    if (!kept || kept.hash !== hash || kept.type !== type || kept.size !== size || key !== fileKey(ad, role))
      throw new AppError('invalid_input', 'This change names a file that the library does not hold.', { key })
  }
}

function rowFor({ staged, owner: { ad, role, own } }: NonNullable<Write['file']>, path: string): KeptFile {
  const { hash, type, size, width, height } = staged
  return {
    key: fileKey(ad, role),
    ad,
    role,
    hash,
    path,
    type,
    size,
    ...(width && { width, height }),
    ...(own && { own }),
  }
}

/** The user's own file is not lost to a download that takes its place: it becomes an attachment. */
function withFile(change: Change, row: KeptFile, index: FileIndex): Change {
  const files = [...(change.put?.files ?? []), row]
  const replaced = index.byKey(row.key)
  if (replaced?.own && replaced.hash !== row.hash) {
    const role = `attachment-${replaced.hash}` as const
    files.push({ ...replaced, key: fileKey(row.ad, role), role })
  }
  return { ...change, put: { ...change.put, files } }
}

function ownFailure(error: unknown): AppError {
  if (isIndexFailure(error)) throw error
  if (!hasCode(error, 'ENOENT', 'EPERM', 'EBUSY')) return diskFailure(error)
  return new AppError(
    'download_failed',
    'The file could not be moved into the library. Another program, such as a virus scanner, may be holding it. Try again.',
  )
}

/** Moves each new file into place, and gives where the bytes of each hash now lie. */
async function placeFiles(
  { folder, index }: Desk,
  files: NonNullable<Write['file']>[],
  moved: Map<string, string>,
): Promise<Map<string, Place | AppError>> {
  const places = new Map<string, Place | AppError>()
  if (files.length === 0) return places
  const folders: BrandFolders = await listBrandFolders(folder)
  const firsts = [...Map.groupBy(files, ({ staged }) => staged.hash).values()].flatMap((same) =>
    same.slice(0, 1),
  )
  const arriving: { staged: StagedFile; path: string }[] = []
  await Promise.all(
    firsts.map(async ({ staged, owner }) => {
      const place = await choosePlace(folder, index, folders, staged, owner).catch(ownFailure)
      places.set(staged.hash, place)
      if (!(place instanceof AppError) && !place.present) arriving.push({ staged, path: place.path })
    }),
  )
  if (arriving.length === 0) return places
  await noteUnsettled(
    folder,
    arriving.map(({ path }) => path),
  )
  await Promise.all(
    arriving.map(({ staged, path }) =>
      moveIntoPlace(folder, staged.path, path).then(
        () => moved.set(path, staged.path),
        (error: unknown) => places.set(staged.hash, ownFailure(error)),
      ),
    ),
  )
  await flushPlaces(folder, [...moved.keys()])
  return places
}

/**
 * Writes a batch with one flush of the journal. Files arrive before their entry and leave after it, so a row never
 * names a file that is not there. If it throws, nothing was written and staged files are back where they were.
 */
export async function commit(desk: Desk, writes: Write[]): Promise<{ journal: Journal; results: Written[] }> {
  const { folder, index, device } = desk
  const moved = new Map<string, string>()
  const released = new Set<string>()
  const texts: string[] = []
  let { journal } = desk
  let results: Written[] = []
  const outdated = new Set<Change>()
  for (const { change, plannedAt } of writes)
    if (plannedAt && !(await hasPassed(journal, plannedAt))) outdated.add(change)

  const stage = ({ change, file }: Write, place: Place | AppError | undefined): Written => {
    if (place instanceof AppError) return place
    if (outdated.has(change)) return new AppError('cancelled', 'The library changed meanwhile. Try again.')
    try {
      refuseUnkeptFiles(change, index)
      const row = file && place && rowFor(file, place.path)
      const whole = row ? withFile(change, row, index) : change
      texts.push(entryText(whole))
      for (const path of index.apply(whole as Pick<AnyEntry, 'put' | 'del'>)) released.add(path)
      return { row }
    } catch (error) {
      return ownFailure(error)
    }
  }

  try {
    const places = await placeFiles(
      desk,
      writes.flatMap(({ file }) => file ?? []),
      moved,
    )
    await index.advance(async () => {
      results = writes.map((write) => stage(write, write.file && places.get(write.file.staged.hash)))
      // Emptying the trash is how a full drive gets room, so it must not fail for want of this note.
      if (released.size > 0)
        await noteUnsettled(folder, [...moved.keys(), ...released]).catch((error: unknown) => {
          if (!isDiskFull(error)) throw error
        })
      if (texts.length > 0) journal = await appendEntries(journal, texts, device)
      return journal.end
    })
  } catch (error) {
    // Once the journal has the entries they hold, and an index that failed catches up before its next use.
    if (journal !== desk.journal) return { journal, results }
    await Promise.allSettled([...moved].map(([path, staged]) => renamePatiently(join(folder, path), staged)))
    throw error
  }

  const unsettled = [...moved.keys(), ...released]
  const renamed = new Set(moved.values())
  await Promise.allSettled([
    ...(unsettled.length > 0 ? [settleFiles(folder, index, unsettled)] : []),
    ...writes.flatMap(({ file }, at) =>
      file && !renamed.has(file.staged.path) && !(results[at] instanceof AppError)
        ? [rm(file.staged.path, { force: true })]
        : [],
    ),
  ])
  return { journal, results }
}

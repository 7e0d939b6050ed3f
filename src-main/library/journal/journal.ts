import type { Stats } from 'node:fs'
import { open, stat, type FileHandle } from 'node:fs/promises'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { AppError } from '@contract/failure'
import type { Cursor } from '@contract/journal'
import { readHeader, refuseLostJournal, type Header } from '../identity'
import { layout } from '../layout'
import { lineBefore, newline, parseLines, readLines, type ParsedLines } from './lines'

/**
 * The journal as it was last found or left. The file is opened anew for each use, so a drive that has gone or a
 * file that was replaced is noticed, and nothing keeps the drive from being ejected.
 */
export interface Journal {
  path: string
  header: Header
  /** After the last whole line. */
  end: Cursor
  /** Of the file, with any torn last line. */
  length: number
  /** Differs once anything else has written to the file. */
  fingerprint: string
  /** The last entry is whole but has no line break, as some editors save it. */
  unterminated: boolean
}

export interface Page extends ParsedLines {
  reset: boolean
  cursor: Cursor
}

const pageBytes = 2 * 2 ** 20

function fingerprintOf({ ino, size, mtimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs}`
}

/** Of the last line before a cursor, which holds the moment it was written. */
function stampOf(line: Buffer | string): string {
  return crc32(line).toString(16)
}

async function withFile<Result>(
  path: string,
  flags: string,
  work: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const file = await open(path, flags)
  return work(file).finally(() => file.close())
}

async function lastSeq(file: FileHandle, end: number): Promise<number> {
  for (let offset = end; offset > 0;) {
    const line = await lineBefore(file, offset)
    const entry = parseLines(line).entries.at(-1)
    if (entry) return entry.seq
    offset -= line.length
  }
  return 0
}

/** Reads only the first line and the last. A torn last line is left out here, and cut off by the next append. */
export async function loadJournal(folder: string): Promise<Journal> {
  const header = await readHeader(folder)
  const path = join(folder, layout.journal)
  return withFile(path, 'r', async (file) => {
    const stats = await file.stat()
    const last = await lineBefore(file, stats.size)
    const terminated = last.at(-1) === newline
    const { entries, damaged } = terminated ? { entries: [], damaged: [] } : parseLines(last)
    const unterminated = !terminated && last.length > 0 && (entries.length > 0 || damaged.length === 0)
    const offset = terminated || unterminated ? stats.size : stats.size - last.length
    if (offset === 0) refuseLostJournal()
    const end = {
      library: header.library,
      generation: header.generation,
      seq: await lastSeq(file, offset),
      offset,
      stamp: stampOf(await lineBefore(file, offset)),
    }
    return { path, header, end, length: stats.size, fingerprint: fingerprintOf(stats), unterminated }
  })
}

export async function isCurrent({ path, fingerprint }: Journal): Promise<boolean> {
  return stat(path).then(
    (stats) => fingerprintOf(stats) === fingerprint,
    () => false,
  )
}

async function belongs(cursor: Cursor, { end }: Journal, file: FileHandle): Promise<boolean> {
  if (cursor.library !== end.library || cursor.generation !== end.generation) return false
  if (cursor.offset >= end.offset) return cursor.offset === end.offset && cursor.stamp === end.stamp
  return cursor.stamp === stampOf(await lineBefore(file, cursor.offset))
}

/** False when the journal has been compacted, or replaced by a backup, since the cursor was given out. */
export function hasPassed(journal: Journal, cursor: Cursor): Promise<boolean> {
  return withFile(journal.path, 'r', (file) => belongs(cursor, journal, file))
}

export function readPage(journal: Journal, after: Cursor | undefined): Promise<Page> {
  const { end } = journal
  return withFile(journal.path, 'r', async (file) => {
    const reset = !after || !(await belongs(after, journal, file))
    const from = reset ? { seq: 0, offset: 0 } : after
    const bytes = await readLines(file, from.offset, end.offset, pageBytes)
    const parsed = parseLines(bytes)
    const offset = from.offset + bytes.length
    if (offset === end.offset) return { ...parsed, reset, cursor: end }
    const seq = parsed.entries.at(-1)?.seq ?? from.seq
    return {
      ...parsed,
      reset,
      cursor: { ...end, seq, offset, stamp: stampOf(await lineBefore(file, offset)) },
    }
  })
}

export async function* pagesOf(journal: Journal, after?: Cursor): AsyncGenerator<Page> {
  let page: Page | undefined
  do {
    page = await readPage(journal, page?.cursor ?? after)
    yield page
  } while (page.cursor.offset < journal.end.offset)
}

/** `change` is the JSON of an object with `put`, `del` or both. */
export function entryLine(seq: number, at: number, by: string | undefined, change: string): string {
  return `${JSON.stringify({ seq, at, by }).slice(0, -1)},${change.slice(1)}\n`
}

/** Writes each change as an entry, with one flush for them all. On failure none of them stays. */
export function appendEntries(journal: Journal, changes: string[], by: string): Promise<Journal> {
  const { end } = journal
  const lines = changes.map((change, index) => entryLine(end.seq + index + 1, Date.now(), by, change))
  const bytes = Buffer.from((journal.unterminated ? '\n' : '') + lines.join(''))
  // 'r+' never creates: a journal that has gone with its drive must not begin again empty.
  return withFile(journal.path, 'r+', async (file) => {
    if ((await file.stat()).size !== journal.length)
      throw new AppError('library_read_only', 'Another computer has just changed this library. Try again.')
    try {
      if (journal.length > end.offset) await file.truncate(end.offset)
      for (let done = 0; done < bytes.length;)
        done += (await file.write(bytes, done, bytes.length - done, end.offset + done)).bytesWritten
      await file.datasync()
    } catch (error) {
      await file.truncate(end.offset).catch(() => undefined)
      throw error
    }
    return {
      ...journal,
      end: {
        ...end,
        seq: end.seq + lines.length,
        offset: end.offset + bytes.length,
        stamp: stampOf(lines.at(-1) ?? ''),
      },
      length: end.offset + bytes.length,
      fingerprint: fingerprintOf(await file.stat()),
      unterminated: false,
    }
  })
}

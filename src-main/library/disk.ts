import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open, readFile, rename, statfs } from 'node:fs/promises'
import { dirname } from 'node:path'
import pRetry from 'p-retry'
import type { z } from 'zod'
import { AppError } from '@contract/failure'
import type { LibraryState } from '@contract/operations/library'

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code))
}

export function isDiskFull(error: unknown): boolean {
  return hasCode(error, 'ENOSPC', 'EDQUOT')
}

/** For `.catch()`: an absent file gives undefined, and any other failure stays one. */
export function ifAbsent(error: unknown): undefined {
  if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined
  throw error
}

export function diskFailure(error: unknown): AppError {
  if (error instanceof AppError) return error
  if (isDiskFull(error))
    return new AppError('disk_full', 'The drive is full. Free some space on it, then try again.')
  const cause = error instanceof Error ? error.message : String(error)
  return new AppError(
    'library_unavailable',
    `The library folder cannot be used. Check that its drive is connected and that you may change files on it. (${cause})`,
  )
}

export function throwDiskFailure(error: unknown): never {
  throw diskFailure(error)
}

export function refuseUnlessOpen(state: LibraryState): void {
  if (state.status === 'unavailable') throw new AppError('library_unavailable', state.message)
  if (state.status === 'read-only')
    throw new AppError(
      'library_read_only',
      `This library is in use on ${state.heldBy}. Close it there, or take it over to make changes here.`,
    )
}

/** Virus scanners and sync clients hold a new file for a moment, and Windows then refuses to rename it. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  await pRetry(() => rename(from, to), {
    retries: 6,
    minTimeout: 30,
    shouldRetry: ({ error }) => hasCode(error, 'EPERM', 'EBUSY', 'EACCES'),
  })
}

/** Makes a rename last through a power cut. Windows and some network drives cannot flush a folder. */
export async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, 'r').catch(() => undefined)
  await folder?.sync().catch(() => undefined)
  await folder?.close()
}

export async function writeFlushed(
  path: string,
  text: string | AsyncIterable<Buffer>,
  flags: string | number = 'w',
): Promise<void> {
  const file = await open(path, flags)
  try {
    for await (const part of typeof text === 'string' ? [text] : text) await file.writeFile(part)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** Puts a flushed draft in the place of a file: a reader finds the old one or the new, whatever happens. */
export async function replaceWith(draft: string, path: string): Promise<void> {
  await renamePatiently(draft, path)
  await flushFolder(dirname(path))
}

export function parseJson<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text.trim()))
  } catch {
    return undefined
  }
}

/** Undefined when the file is absent or garbled. */
export async function readJson<Value>(path: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  return parseJson((await readFile(path, 'utf8').catch(ifAbsent)) ?? '', schema)
}

function chunksOf(path: string, signal?: AbortSignal, size = Infinity): AsyncIterable<Buffer> {
  return createReadStream(path, { highWaterMark: Math.min(2 ** 20, size + 1), signal })
}

/** Never overwrites. */
export function copyFlushed(
  from: string,
  to: string,
  signal: AbortSignal,
  onChunk?: (chunk: Buffer) => void,
): Promise<void> {
  async function* chunks(): AsyncGenerator<Buffer> {
    for await (const chunk of chunksOf(from, signal)) {
      onChunk?.(chunk)
      yield chunk
    }
  }
  return writeFlushed(to, chunks(), 'wx')
}

/** The size, where it is known, spares a small file two large buffers. */
export async function hashFile(path: string, signal?: AbortSignal, size?: number): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of chunksOf(path, signal, size)) hash.update(chunk)
  return hash.digest('hex')
}

export async function freeBytesAt(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize
}

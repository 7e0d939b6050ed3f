import type { FileHandle } from 'node:fs/promises'
import { isHeaderLine } from '../identity'

export interface Row extends Record<string, unknown> {
  key: string
}

/** An entry as main sees it, knowing nothing of the tables. */
export interface AnyEntry {
  seq: number
  at: number
  by?: string
  put?: Record<string, Row[]>
  del?: Record<string, string[]>
}

export const newline = 0x0a

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function isTables(value: unknown, isItem: (item: unknown) => boolean): boolean {
  if (value === undefined) return true
  return isObject(value) && Object.values(value).every((items) => Array.isArray(items) && items.every(isItem))
}

// Checked by hand because a schema would copy every row of a rebuild.
function isEntry(value: unknown): value is AnyEntry {
  return (
    isObject(value) &&
    Number.isInteger(value.seq) &&
    typeof value.at === 'number' &&
    (value.by === undefined || typeof value.by === 'string') &&
    (value.put !== undefined || value.del !== undefined) &&
    isTables(value.put, (row) => isObject(row) && typeof row.key === 'string') &&
    isTables(value.del, (key) => typeof key === 'string')
  )
}

function parseEntry(line: string): AnyEntry | undefined {
  try {
    const value: unknown = JSON.parse(line)
    return isEntry(value) ? value : undefined
  } catch {
    return undefined
  }
}

export interface ParsedLines {
  entries: AnyEntry[]
  /** The text of each entry. */
  whole: string[]
  damaged: string[]
}

const entryStart = /(?=\{"seq":\d+,"at":)/

export function parseLines(bytes: Buffer): ParsedLines {
  const parsed: ParsedLines = { entries: [], whole: [], damaged: [] }
  const take = (text: string): boolean => {
    const entry = parseEntry(text)
    if (!entry) return isHeaderLine(text)
    parsed.entries.push(entry)
    parsed.whole.push(text)
    return true
  }
  for (const line of bytes.toString().split('\n')) {
    if (line.trim() === '' || take(line)) continue
    // Damage that took a line break with it must not take the next entry too.
    for (const part of line.split(entryStart)) if (!take(part)) parsed.damaged.push(part)
  }
  return parsed
}

async function readRange(file: FileHandle, start: number, end: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(end - start)
  for (let filled = 0; filled < bytes.length;) {
    const { bytesRead } = await file.read(bytes, filled, bytes.length - filled, start + filled)
    if (bytesRead === 0) throw new Error('The journal became shorter while it was being read')
    filled += bytesRead
  }
  return bytes
}

/** Whole lines from `start`: about `wanted` bytes of them, and at least one. `end` is the end of a line. */
export async function readLines(
  file: FileHandle,
  start: number,
  end: number,
  wanted: number,
): Promise<Buffer> {
  for (let length = wanted; ; length *= 2) {
    const bytes = await readRange(file, start, Math.min(end, start + length))
    if (start + length >= end) return bytes
    const lastBreak = bytes.lastIndexOf(newline)
    if (lastBreak >= 0) return bytes.subarray(0, lastBreak + 1)
  }
}

/** The line that ends at `end`, with its line break if it has one. */
export async function lineBefore(file: FileHandle, end: number): Promise<Buffer> {
  for (let length = 4096; ; length *= 4) {
    const bytes = await readRange(file, Math.max(0, end - length), end)
    const start = bytes.subarray(0, -1).lastIndexOf(newline) + 1
    if (start > 0 || length >= end) return bytes.subarray(start)
  }
}

import { mkdirSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'

/** Raise it when the tables, or the way that words and figures are worked out, change. A file of another layout is discarded. */
const layout = 3

export const textParts = ['record', 'transcript', 'screenText', 'notes'] as const
export type TextPart = (typeof textParts)[number]

// Text arrives folded and parted by spaces, which is all that the `ascii` tokenizer then has to find.
const textTable = (part: TextPart): string => `
  CREATE VIRTUAL TABLE ${part} USING fts5(words, content='', contentless_delete=1, tokenize='ascii', prefix='1 2 3');`

const schema = `
  CREATE TABLE state (position TEXT);
  CREATE TABLE blocks (name TEXT, block INTEGER, data BLOB, checksum INTEGER, PRIMARY KEY (name, block));
  CREATE TABLE names (slot INTEGER PRIMARY KEY, brand TEXT, headline TEXT);
  CREATE TABLE written_notes (key TEXT PRIMARY KEY, slot INTEGER, text TEXT);
  CREATE INDEX by_slot ON written_notes (slot);
  CREATE INDEX by_brand ON names (brand);
  CREATE INDEX by_headline ON names (headline);
  ${textParts.map(textTable).join('')}
  PRAGMA user_version = ${layout};`

export class DamagedIndex extends Error {}

const sqliteCorrupt = 11
const sqliteNotADatabase = 26

export function isDamage(error: unknown): boolean {
  const code = error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : 0
  return error instanceof DamagedIndex || code === sqliteCorrupt || code === sqliteNotADatabase
}

export function discardDatabase(path: string): void {
  for (const suffix of ['-wal', '-shm', '']) rmSync(path + suffix, { force: true })
}

export function openDatabase(path: string): DatabaseSync {
  mkdirSync(dirname(path), { recursive: true })
  const database = new DatabaseSync(path)
  try {
    // A power cut may lose the last batches, but then their position goes with them.
    database.exec(`
      PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
      PRAGMA journal_size_limit = 8000000; PRAGMA cache_size = -8000`)
    const found = database.prepare('PRAGMA user_version').get()?.user_version
    if (found === 0) database.exec(`BEGIN; ${schema} INSERT INTO state VALUES (NULL); COMMIT`)
    else if (found !== layout) throw new DamagedIndex('The search index has another layout.')
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

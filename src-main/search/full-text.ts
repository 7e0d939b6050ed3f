import type { DatabaseSync, StatementSync } from 'node:sqlite'
import { crc32 } from 'node:zlib'
import type { Term } from '@contract/search/text'
import { foldedWords } from '@contract/search/words'
import type { BlockStore } from './blocks'
import { codeColumn, type Column } from './columns'
import type { TextPart } from './database'

/** No query holds this word, so no phrase runs across it. */
const boundary = ' ¶ '

/** One kind of text, with a table of its own so that it can be replaced without the others. */
export class FullText {
  /** Of each slot's words; 0 when it has none. Most updates of a record change only its figures. */
  readonly checksums: Column<Int32Array>
  private readonly insert: StatementSync
  private readonly remove: StatementSync
  private readonly select: StatementSync

  constructor(database: DatabaseSync, blocks: BlockStore, part: TextPart) {
    this.checksums = codeColumn(blocks.of(`${part} checksums`))
    this.insert = database.prepare(`INSERT INTO ${part} (rowid, words) VALUES (?, ?)`)
    this.remove = database.prepare(`DELETE FROM ${part} WHERE rowid = ?`)
    // One value for all matches: a row for each would cost ten times the search.
    this.select = database.prepare(`SELECT json_group_array(rowid) AS slots FROM ${part}(?)`)
  }

  set(slot: number, texts: string[]): void {
    const words = texts.map((text) => foldedWords(text).join(' ')).join(boundary)
    const checksum = words ? crc32(words) | 0 || 1 : 0
    const before = this.checksums.get(slot)
    if (checksum === before) return
    if (before) this.remove.run(slot)
    if (checksum) this.insert.run(slot, words)
    this.checksums.set(slot, checksum)
  }

  /** Sets `bit` for each slot that has the term. A folded word holds no quote, so it needs no escaping. */
  mark({ words, prefix }: Term, found: Uint8Array, bit: number): void {
    const row = this.select.get(`"${words.join(' ')}"${prefix ? '*' : ''}`)
    for (const slot of JSON.parse(String(row?.slots)) as number[]) found[slot] = (found[slot] ?? 0) | bit
  }
}

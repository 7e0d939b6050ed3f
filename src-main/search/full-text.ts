import type { DatabaseSync, StatementSync } from 'node:sqlite'
import { crc32 } from 'node:zlib'
import type { Term } from '@contract/search/text'
import { foldedWords } from '@contract/search/words'
import type { BlockStore } from './blocks'
import { codeColumn, type Column } from './columns'
import type { TextPart } from './database'

/** No query holds this word, so no phrase runs across it. */
const boundary = ' ¶ '

/** A bit for each of the letters a to z, and none for any other character. */
function initialBit(word: string): number {
  const letter = word.charCodeAt(0) - 'a'.charCodeAt(0)
  return letter >= 0 && letter < 26 ? 1 << letter : 0
}

/** One kind of text, with a table of its own so that it can be replaced without the others. */
export class FullText {
  /** Of each slot's words; 0 when it has none. Most updates of a record change only its figures. */
  readonly checksums: Column<Int32Array>
  /** The letters that begin each slot's words. A first keystroke matches most ads, which is FTS5's slowest case. */
  private readonly initials: Column<Int32Array>
  private readonly insert: StatementSync
  private readonly remove: StatementSync
  private readonly select: StatementSync

  constructor(database: DatabaseSync, blocks: BlockStore, part: TextPart) {
    this.checksums = codeColumn(blocks.of(`${part} checksums`))
    this.initials = codeColumn(blocks.of(`${part} initials`))
    this.insert = database.prepare(`INSERT INTO ${part} (rowid, words) VALUES (?, ?)`)
    this.remove = database.prepare(`DELETE FROM ${part} WHERE rowid = ?`)
    // One value for all matches: a row for each would cost ten times the search.
    this.select = database.prepare(`SELECT json_group_array(rowid) AS slots FROM ${part}(?)`)
  }

  set(slot: number, texts: string[]): void {
    const folded = texts.map(foldedWords)
    const words = folded.map((text) => text.join(' ')).join(boundary)
    const checksum = words ? crc32(words) | 0 || 1 : 0
    const before = this.checksums.get(slot)
    if (checksum === before) return
    if (before) this.remove.run(slot)
    if (checksum) this.insert.run(slot, words)
    this.checksums.set(slot, checksum)
    let initials = 0
    for (const text of folded) for (const word of text) initials |= initialBit(word)
    this.initials.set(slot, initials)
  }

  /** Sets 1 for each slot that has the term. A folded word holds no quote, so it needs no escaping. */
  mark({ words, prefix }: Term, found: Uint8Array): void {
    const phrase = words.join(' ')
    const initial = prefix && phrase.length === 1 ? initialBit(phrase) : 0
    if (initial) {
      const initials = this.initials.values(found.length)
      for (let slot = 0; slot < found.length; slot++) if ((initials[slot] ?? 0) & initial) found[slot] = 1
      return
    }
    const row = this.select.get(`"${phrase}"${prefix ? '*' : ''}`)
    for (const slot of JSON.parse(String(row?.slots)) as number[]) found[slot] = 1
  }
}

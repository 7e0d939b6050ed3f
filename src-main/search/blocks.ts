import type { DatabaseSync } from 'node:sqlite'
import { crc32 } from 'node:zlib'
import { DamagedIndex } from './database'

/** Values to a block. A column is stored in blocks so that an edit rewrites little and loading parses no rows. */
export const blockSize = 500

export interface Blocks {
  count: () => number
  read: (block: number) => Uint8Array | undefined
  /** Notes that a block has changed. It is encoded and written once, when the batch ends. */
  touch: (block: number, encode: (block: number) => Uint8Array) => void
}

export interface BlockStore {
  of: (name: string) => Blocks
  save: () => void
}

export function openBlocks(database: DatabaseSync): BlockStore {
  const last = database.prepare('SELECT max(block) AS block FROM blocks WHERE name = ?')
  const select = database.prepare('SELECT data, checksum FROM blocks WHERE name = ? AND block = ?')
  const replace = database.prepare('INSERT OR REPLACE INTO blocks VALUES (?, ?, ?, ?)')
  const unsaved = new Map<string, Map<number, (block: number) => Uint8Array>>()

  return {
    of(name) {
      const touched = new Map<number, (block: number) => Uint8Array>()
      unsaved.set(name, touched)
      return {
        count: () => Number(last.get(name)?.block ?? -1) + 1,
        read(block) {
          const row = select.get(name, block)
          if (!row) return undefined
          // SQLite checks the structure of its pages, but not what is in them.
          if (row.data instanceof Uint8Array && crc32(row.data) === row.checksum) return row.data
          throw new DamagedIndex('The search index is damaged.')
        },
        touch: (block, encode) => void touched.set(block, encode),
      }
    },
    save() {
      for (const [name, touched] of unsaved) {
        for (const [block, encode] of touched) {
          const data = encode(block)
          replace.run(name, block, data, crc32(data))
        }
        touched.clear()
      }
    },
  }
}

import type { DatabaseSync } from 'node:sqlite'
import type { FullText } from './full-text'

/** The journal drops a note by its key alone, so the index remembers whose each note is and what it says. */
export interface Notes {
  put: (key: string, slot: number, text: string) => void
  drop: (key: string) => void
  clear: (slot: number) => void
}

export function openNotes(database: DatabaseSync, searched: FullText): Notes {
  const insert = database.prepare('INSERT INTO written_notes VALUES (?, ?, ?)')
  const remove = database.prepare('DELETE FROM written_notes WHERE key = ? RETURNING slot')
  const removeAll = database.prepare('DELETE FROM written_notes WHERE slot = ?')
  const select = database.prepare('SELECT text FROM written_notes WHERE slot = ?')

  function refresh(slot: number): void {
    const texts = select.all(slot).map(({ text }) => JSON.parse(String(text)) as string)
    searched.set(slot, texts)
  }

  function drop(key: string): void {
    for (const { slot } of remove.all(key)) refresh(Number(slot))
  }

  return {
    drop,
    put(key, slot, text) {
      drop(key)
      // As JSON, because SQLite would end the text at a NUL.
      insert.run(key, slot, JSON.stringify(text))
      refresh(slot)
    },
    clear(slot) {
      removeAll.run(slot)
      refresh(slot)
    },
  }
}

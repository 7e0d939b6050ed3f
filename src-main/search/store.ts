import { randomUUID } from 'node:crypto'
import type { DatabaseSync, StatementSync } from 'node:sqlite'
import { type Label, labels, type Measure, measures } from '@contract/search/query'
import { openBlocks } from './blocks'
import { codeColumn, type Column, Dictionary, LabelColumn, measureColumn } from './columns'
import { DamagedIndex, openDatabase, type TextPart, textParts } from './database'
import { FullText } from './full-text'
import { type Notes, openNotes } from './notes'

/** The bits of a slot's standing. An ad that has a record and no place was only seen. */
export const standings = { recorded: 1, library: 2, trash: 4 }

/** Everything that the index holds, by slot. Opening reads none of it: each part loads when first used. */
export interface Store {
  database: DatabaseSync
  /** An ad's slot is the number of its key here. */
  keys: Dictionary
  standing: Column<Int32Array>
  measures: Record<Measure, Column<Float64Array>>
  labels: Record<Label, LabelColumn>
  texts: Record<TextPart, FullText>
  /** The brand and headline to sort by. */
  names: { replace: StatementSync; version: number }
  notes: Notes
  epoch: string
  position: string | undefined
  commit: () => void
}

function each<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>
}

export function openStore(path: string): Store {
  const database = openDatabase(path)
  try {
    const state = database.prepare('SELECT position FROM state').get()
    if (!state) throw new DamagedIndex('The search index has lost its position.')
    const blocks = openBlocks(database)
    const saveState = database.prepare('UPDATE state SET position = ?')
    const texts = each(textParts, (part) => new FullText(database, blocks, part))
    const store: Store = {
      database,
      keys: new Dictionary(blocks.of('keys')),
      standing: codeColumn(blocks.of('standing')),
      measures: each(measures, (name) => measureColumn(blocks.of(name))),
      labels: each(labels, (name) => new LabelColumn(blocks.of(name), blocks.of(`${name} sets`))),
      texts,
      notes: openNotes(database, texts.notes),
      names: { replace: database.prepare('INSERT OR REPLACE INTO names VALUES (?, ?, ?)'), version: 0 },
      // Fresh for every opening: slots handed out by a batch that never committed go to other ads.
      epoch: randomUUID(),
      position: typeof state.position === 'string' ? state.position : undefined,
      commit() {
        blocks.save()
        saveState.run(store.position ?? null)
        database.exec('COMMIT')
      },
    }
    return store
  } catch (error) {
    database.close()
    throw error
  }
}

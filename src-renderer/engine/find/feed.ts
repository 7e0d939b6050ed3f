import { liveQuery } from 'dexie'
import PQueue from 'p-queue'
import type { Cursor } from '@contract/journal'
import type { Ad, AdKey } from '@contract/records/ad'
import type { IndexEdit } from '@contract/search/protocol'
import { readLines } from '../core/changes'
import type { Engine } from '../core/engine'
import { indexEdits } from './edits'
import { linkToIndex, type IndexLink } from './index-link'
import { indexProgress } from './progress'

/** How much the index holds. It stores this with its edits, so the two are always in step. */
interface Position {
  cursor?: Cursor
  /** It has the whole search cache too. */
  seen?: true
}

export interface Feed extends IndexLink {
  /** Resolves once the index holds all that the journal did when this was called. */
  fed: () => Promise<void>
}

const seenAtOnce = 1000

/** Keeps the index in step with the journal and the search cache. It does not wait for Dexie, so either can be lost. */
export function startFeed(engine: Engine): Feed {
  const { db, main } = engine
  const turns = new PQueue({ concurrency: 1 })
  const index = linkToIndex(engine.connectIndex, { changed: feedSoon, emptied: feedSoon })

  async function feedCache(): Promise<void> {
    for (let after: AdKey | undefined = ''; after !== undefined;) {
      const seen: Ad[] = await db.seen.where('key').above(after).limit(seenAtOnce).toArray()
      await index.ask('apply', { edits: [{ seen }] })
      after = seen.at(-1)?.key
    }
  }

  /** Says whether the index is up to date. A batch that it refuses is made again from where it then stands. */
  async function feedPage(report: (progress: number) => Promise<void>): Promise<boolean> {
    const from = await index.ask('position')
    const position = JSON.parse(from ?? '{}') as Position
    const move = async (moved: Position, edits: IndexEdit[] = []): Promise<boolean> =>
      await index.ask('apply', { edits, position: { from, to: JSON.stringify({ ...position, ...moved }) } })

    const { reset, lines, cursor, size } = await main('journal.read', { cursor: position.cursor })
    if (reset && position.cursor) await index.ask('reset')
    else if (reset || lines) {
      const applied = await move({ cursor }, indexEdits(readLines(lines)))
      if (cursor.offset < size) await report(cursor.offset / size)
      else return applied && position.seen === true
    } else if (!position.seen) await feedCache().then(() => move({ seen: true }))
    else return true
    return false
  }

  async function catchUp(): Promise<void> {
    let shown: number | undefined
    try {
      while (!(await feedPage((progress) => indexProgress.publish(db, (shown = progress)))));
    } finally {
      if (shown !== undefined) await indexProgress.publish(db, undefined)
    }
  }

  /** After the journal, because until then the index cannot tell a kept ad from one that was only seen. */
  function edit(edits: IndexEdit[] = []): void {
    turns
      .add(async () => {
        await catchUp()
        if (edits.length > 0) await index.ask('apply', { edits })
      })
      .catch(console.error)
  }

  function feedSoon(): void {
    // A turn that is already waiting will catch up by itself.
    if (turns.size === 0) edit()
  }

  feedSoon()
  engine.onMain('journal.grew', feedSoon)
  engine.onMain('session.changed', feedSoon)
  engine.onSeen((seen) => Promise.resolve(edit([{ seen }])))

  // The cache is trimmed oldest first, so its oldest ad tells what has gone.
  let oldest: number | undefined
  liveQuery(() => db.seen.orderBy('seenAt').first()).subscribe((ad) => {
    const forgetSeenBefore = ad?.seenAt ?? Infinity
    if (forgetSeenBefore > (oldest ?? 0)) edit([{ forgetSeenBefore }])
    oldest = forgetSeenBefore
  }, console.error)

  return { ...index, fed: () => turns.add(catchUp) }
}

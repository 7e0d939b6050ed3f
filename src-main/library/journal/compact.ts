import { constants, mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Cursor } from '@contract/journal'
import type { Access } from '../access'
import type { Desk } from '../commit'
import { replaceWith, writeFlushed } from '../disk'
import { headerLine } from '../identity'
import { layout, scratchFile } from '../layout'
import { entryLine, loadJournal, pagesOf, type Journal, type Page } from './journal'
import { collectRows, type LiveRow } from './rows'

const entryBytes = 256 * 2 ** 10
const smallestWorthCompacting = 16 * 2 ** 20

/** Every follower rebuilds after a compaction, so it waits until two thirds of a large journal are dead weight. */
export function isWorthCompacting({ journal: { end, header }, index }: Desk): boolean {
  // The estimate can miss a few very large rows. The last compaction's figure keeps that from causing a loop.
  return (
    end.offset > smallestWorthCompacting &&
    end.offset > 3 * Math.max(index.liveBytes(), header.compactedBytes)
  )
}

/** Packs rows into puts of bounded size, each of one device's rows. */
function* packRows(rows: LiveRow[]): Generator<{ by?: string; change: string }> {
  for (const [device, written] of Map.groupBy(rows, (row) => row.device)) {
    let bytes = 0
    const packs = Map.groupBy(written, ({ json }) => Math.floor((bytes += json.length) / entryBytes))
    for (const pack of packs.values()) {
      const tables = [...Map.groupBy(pack, (row) => row.name)].map(
        ([name, same]) => `${JSON.stringify(name)}:[${same.map((row) => row.json).join(',')}]`,
      )
      yield { by: device ?? undefined, change: `{"put":{${tables.join(',')}}}` }
    }
  }
}

/** Like `pagesOf`, but fails if the journal is replaced meanwhile. */
async function* unbrokenPages(journal: Journal, after?: Cursor): AsyncGenerator<Page> {
  let mayReset = !after
  for await (const page of pagesOf(journal, after)) {
    if (page.reset && !mayReset) throw new Error('The journal was replaced while it was being compacted')
    mayReset = false
    yield page
  }
}

/** Writes the next generation beside the journal, and holds up writes only to carry over those made meanwhile. */
export async function compactJournal(access: Access, profile: string, signal: AbortSignal): Promise<void> {
  const { folder, journal: before } = await access.toWrite((desk) => desk)
  const draft = scratchFile(join(folder, layout.staging))
  const rows = collectRows(join(profile, 'compaction.sqlite'))
  const damaged: string[] = []
  let seq = 0

  async function* compacted(): AsyncGenerator<Buffer> {
    const { library, generation } = before.header
    yield Buffer.from(headerLine({ library, generation: generation + 1, compactedBytes: rows.bytes() }))
    for (const slice of rows.inOrder()) {
      signal.throwIfAborted()
      for (const { by, change } of packRows(slice))
        yield Buffer.from(entryLine(++seq, Date.now(), by, change))
      await setImmediate()
    }
  }

  async function* writtenSince(now: Journal): AsyncGenerator<Buffer> {
    for await (const page of unbrokenPages(now, before.end)) {
      damaged.push(...page.damaged)
      const lines = page.entries.map(({ at, by, del, put }) =>
        entryLine(++seq, at, by, JSON.stringify({ del, put })),
      )
      yield Buffer.from(lines.join(''))
    }
  }

  try {
    for await (const page of unbrokenPages(before)) {
      signal.throwIfAborted()
      damaged.push(...page.damaged)
      rows.apply(page.entries)
    }
    await writeFlushed(draft, compacted())
    await access.toWrite(async (desk) => {
      // Without O_CREAT: a draft that has been cleared away must not begin again as only the last few entries.
      await writeFlushed(draft, writtenSince(desk.journal), constants.O_WRONLY | constants.O_APPEND)
      if (damaged.length > 0) {
        access.noteDamage(damaged)
        await mkdir(join(folder, layout.damaged), { recursive: true })
        await writeFlushed(join(folder, layout.damaged, 'journal-lines.txt'), `${damaged.join('\n')}\n`, 'a')
      }
      await replaceWith(draft, desk.journal.path)
      desk.journal = await loadJournal(folder)
      await desk.index.advance(() => desk.journal.end)
    })
  } finally {
    rows.discard()
    await rm(draft, { force: true })
  }
}

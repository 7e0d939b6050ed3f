import { join } from 'node:path'
import { AppError } from '@contract/failure'
import { fileKey, type KeptFile } from '@contract/tables/library'
import { gainAccess, type Access } from './access'
import { checkLibrary } from './check'
import { commit, type Write, type Written } from './commit'
import { freeBytesAt, throwDiskFailure } from './disk'
import { readPage, type Journal } from './journal/journal'
import { startUpkeep } from './journal/upkeep'
import { layout, locate } from './layout'
import type { Library, LibraryOptions } from './library'
import { seizeLock } from './lock'
import { dimensionsOf } from './media-type'
import { measureStorage } from './storage'

interface Traffic {
  write: (write: Write) => Promise<KeptFile | undefined>
  withJournal: <Result>(look: (journal: Journal) => Promise<Result>) => Promise<Result>
}

/**
 * Writes that arrive while a flush is under way share the next one. Reads do not wait for it: a commit only adds
 * to the journal, so they read what was there before, and its turn lasts until they have ended.
 */
function groupWrites(access: Access): Traffic {
  let committing: { journal: Journal; reads: Promise<unknown>[] } | undefined
  let gathering: { writes: Write[]; begun: Promise<void>; done: Promise<Written[]> } | undefined

  function gather(): NonNullable<typeof gathering> {
    const writes: Write[] = []
    const begun: PromiseWithResolvers<void> = Promise.withResolvers()
    const stopGathering = (): void => {
      begun.resolve()
      if (gathering?.writes === writes) gathering = undefined
    }
    const done = access.toWrite(async (desk) => {
      stopGathering()
      const reads: Promise<unknown>[] = []
      committing = { journal: desk.journal, reads }
      const { journal, results } = await commit(desk, writes).finally(() => {
        committing = undefined
        return Promise.allSettled(reads)
      })
      desk.journal = journal
      return results
    })
    return { writes, begun: begun.promise, done: done.finally(stopGathering) }
  }

  return {
    write: async (write) => {
      const batch = (gathering ??= gather())
      const position = batch.writes.push(write) - 1
      const result = (await batch.done)[position]
      if (result instanceof AppError) throw result
      return result?.row
    },
    async withJournal(look) {
      if (!committing && gathering) await gathering.begun
      const inTurn = (): ReturnType<typeof look> => access.toRead(({ journal }) => look(journal))
      if (!committing) return inTurn()
      const reading = look(committing.journal)
      committing.reads.push(reading)
      return reading.catch(inTurn)
    },
  }
}

/** Never fails: a folder that cannot be used opens as unavailable, and opens by itself once it can. */
export async function openLibrary(options: LibraryOptions): Promise<Library> {
  const { folder, device } = options
  const access = await gainAccess(options)
  const { write, withJournal } = groupWrites(access)
  const upkeep = startUpkeep(access, options.profile)

  return {
    state: access.state,
    append: async (change, plannedAt) => {
      await write({ change, plannedAt })
    },
    read: (after) =>
      withJournal(async (journal) => {
        const { reset, whole, damaged, cursor } = await readPage(journal, after)
        access.noteDamage(damaged)
        return { reset, lines: whole.map((line) => `${line}\n`).join(''), cursor, size: journal.end.offset }
      }),
    stagingFolder: () => join(folder, layout.staging),
    keepFile: async (staged, owner, change = {}) => {
      const dimensions = staged.width ? {} : await dimensionsOf(staged.path, staged.type)
      return (await write({ change, file: { staged: { ...dimensions, ...staged }, owner } })) as KeptFile
    },
    findFile: (ad, role) => {
      const row = access.peek((index) => index.byKey(fileKey(ad, role)))
      const absolutePath = row && locate(folder, row.path)
      return row && absolutePath ? { ...row, absolutePath } : undefined
    },
    freeBytes: () => freeBytesAt(folder).catch(throwDiskFailure),
    takeOver: async () => {
      await access.toRead(() => seizeLock(folder, device))
      await access.toWrite(() => undefined)
    },
    storage: () => measureStorage(access).catch(throwDiskFailure),
    check: (onProgress, signal) => checkLibrary(access, onProgress, signal).catch(throwDiskFailure),
    compact: () => upkeep.compact().catch(throwDiskFailure),
    close: () => upkeep.stop().then(access.close),
  }
}

import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import PQueue from 'p-queue'
import { AppError } from '@contract/failure'
import type { LibraryState } from '@contract/operations/library'
import type { Desk } from './commit'
import { diskFailure, hasCode, isDiskFull, refuseUnlessOpen, throwDiskFailure } from './disk'
import { discardDatabase, isIndexFailure, openFileIndex, type FileIndex } from './file-index'
import { createLibrary, isVacant } from './identity'
import { isCurrent, loadJournal, pagesOf, type Journal } from './journal/journal'
import { layout } from './layout'
import type { LibraryOptions } from './library'
import { claimLock, releaseLock } from './lock'
import { recoverFiles } from './media-files'

/** Turns at the library folder, one at a time. Each begins by looking whether the drive, lock or journal changed. */
export interface Access {
  state: () => LibraryState
  toRead: <Result>(work: (desk: Desk) => Result | Promise<Result>) => Promise<Result>
  /** Work that changes the journal leaves the new one on the desk. */
  toWrite: <Result>(work: (desk: Desk) => Result | Promise<Result>) => Promise<Result>
  /** Looks at the index without waiting for a turn. Undefined while there is none. */
  peek: <Result>(look: (index: FileIndex) => Result) => Result | undefined
  /** Lines of the journal that could not be read. The state says how many have been met. */
  noteDamage: (lines: string[]) => void
  close: () => Promise<void>
}

const lookEveryMs = 3000

export async function gainAccess(options: LibraryOptions): Promise<Access> {
  const { folder, device } = options
  const turns = new PQueue({ concurrency: 1 })
  const damage = new Set<string>()
  let state: LibraryState = { status: 'unavailable', folder, message: 'The library is being opened.' }
  let journal: Journal | undefined
  let index: FileIndex | undefined
  let indexFailed = false
  let indexInMemory = false
  let mayCreate = options.create
  let phase: 'opening' | 'running' | 'closed' = 'opening'

  function show(next: LibraryState): void {
    const shown =
      next.status !== 'unavailable' && damage.size > 0 ? { ...next, damagedEntries: damage.size } : next
    if (isDeepStrictEqual(shown, state)) return
    state = shown
    if (phase === 'running') options.onState(state)
  }

  function noteDamage(lines: string[]): void {
    for (const line of lines) damage.add(`${line.length} ${line.slice(0, 100)}`)
    show(state)
  }

  function setJournal(next: Journal): void {
    const grew = !isDeepStrictEqual(next.end, journal?.end)
    journal = next
    if (grew && phase === 'running') options.onGrew()
  }

  async function findJournal(): Promise<Journal> {
    if (journal && (await isCurrent(journal))) return journal
    if (mayCreate) {
      mayCreate = false
      if (await isVacant(folder)) await createLibrary(folder)
    }
    const found = await loadJournal(folder)
    if (journal && found.header.library !== journal.header.library)
      throw new AppError(
        'library_unavailable',
        'The folder now holds another library. Choose the folder to open.',
      )
    return found
  }

  async function followJournal(found: Journal): Promise<FileIndex> {
    const path = join(options.profile, `files-${found.header.library}.sqlite`)
    if (indexFailed) {
      index?.close()
      index = undefined
      discardDatabase(path)
      indexFailed = false
    }
    const follower = (index ??= openFileIndex(indexInMemory ? undefined : path))
    if (isDeepStrictEqual(follower.cursor(), found.end)) return follower
    for await (const page of pagesOf(found, follower.cursor())) {
      noteDamage(page.damaged)
      await follower.advance(() => {
        if (page.reset) follower.clear()
        for (const entry of page.entries) follower.apply(entry)
        return page.cursor
      })
    }
    return follower
  }

  async function survey(): Promise<Desk> {
    try {
      // The format is judged before the lock is touched, and the journal is looked at again once the lock is held.
      let found = await findJournal()
      const holder = await claimLock(folder, device).catch((error: unknown) => {
        if (isDiskFull(error)) return device
        throw error
      })
      const id = found.header.library
      const gained = holder.id === device.id && state.status !== 'open'
      if (gained) found = await findJournal()
      const desk = { folder, device: device.id, journal: found, index: await followJournal(found) }
      if (holder.id === device.id)
        await mkdir(join(folder, layout.staging)).catch((error: unknown) => {
          if (!hasCode(error, 'EEXIST') && !isDiskFull(error)) throw error
        })
      if (gained) await recoverFiles(folder, desk.index)
      show(
        holder.id === device.id
          ? { status: 'open', id, folder }
          : { status: 'read-only', id, folder, heldBy: holder.name },
      )
      setJournal(found)
      return desk
    } catch (error) {
      if (!isIndexFailure(error)) show({ status: 'unavailable', folder, message: diskFailure(error).message })
      throw error
    }
  }

  async function attempt<Result>(work: (desk: Desk) => Result | Promise<Result>): Promise<Result> {
    const desk = await survey()
    const result = await work(desk)
    setJournal(desk.journal)
    return result
  }

  function toRead<Result>(work: (desk: Desk) => Result | Promise<Result>): Promise<Result> {
    if (phase === 'closed')
      return Promise.reject(new AppError('library_unavailable', 'The library is closed.'))
    const withNewIndex = (inMemory: boolean) => (error: unknown) => {
      if (!isIndexFailure(error)) throw error
      indexFailed = true
      indexInMemory = inMemory
      return attempt(work)
    }
    return turns.add(() =>
      attempt(work)
        .catch(withNewIndex(false))
        // The profile's drive may be full, and the user needs the library to make room.
        .catch(withNewIndex(true))
        .catch(throwDiskFailure),
    )
  }

  /** A failure shows in the state. */
  const look = (): Promise<void> => toRead(() => undefined).catch(() => undefined)

  await look()
  phase = 'running'
  const watch = setInterval(() => {
    if (turns.pending === 0) void look()
  }, lookEveryMs).unref()

  return {
    state: () => state,
    toRead,
    toWrite: (work) =>
      toRead((desk) => {
        refuseUnlessOpen(state)
        return work(desk)
      }),
    peek: (lookAt) => {
      try {
        return index && lookAt(index)
      } catch (error) {
        if (!isIndexFailure(error)) throw error
        if (!indexFailed) void look()
        indexFailed = true
        return undefined
      }
    },
    noteDamage,
    close: async () => {
      phase = 'closed'
      clearInterval(watch)
      await turns.onIdle()
      index?.close()
      index = undefined
      if (state.status === 'open') await releaseLock(folder, device).catch(() => undefined)
      state = { status: 'unavailable', folder, message: 'The library is closed.' }
    },
  }
}

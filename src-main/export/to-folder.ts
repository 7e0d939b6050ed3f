import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import PQueue from 'p-queue'
import { AppError } from '@contract/failure'
import { hashFile, ifAbsent } from '../library/disk'
import { stopIfCancelled } from '../library/progress'
import { putInPlace, type Content, type Destination } from './destination'
import { openLedger } from './ledger'
import { createPaths } from './paths'
import { threadCount, type Writers } from './writers'

const scratchName = '.swipekeep-unfinished'
/** A thread takes files by the load. A cancel waits for the loads in hand, so they are small. */
const fullLoad = { files: 25, bytes: 8 * 2 ** 20 }
/** Enough to keep the drive busy between two batches of ads, and too little to put the progress far ahead. */
const loadsWaiting = 12

interface Accepted {
  path: string
  content: Content
  owner?: string
}

/** A copy fails with the same code whichever of its ends has gone. Only a file with an owner is the library's. */
async function causeOf(error: unknown, { content, owner }: Accepted): Promise<unknown> {
  if (!owner || !('file' in content) || (await stat(content.file).catch(() => undefined))) return error
  return new AppError(
    'library_unavailable',
    'A file went from your library during the export. Check that its drive is connected, then export again.',
  )
}

/** Adds to a folder. Each file is written aside and renamed when whole, and none that is there is changed. */
export async function openFolder(
  folder: string,
  writers: Writers,
  signal: AbortSignal,
): Promise<Destination> {
  const scratch = join(folder, scratchName)
  await rm(scratch, { recursive: true, force: true })
  await mkdir(scratch, { recursive: true })

  const paths = createPaths()
  const ledger = await openLedger(folder, paths.reclaim)
  for (const found of await readdir(folder, { recursive: true, withFileTypes: true }))
    paths.occupy(
      relative(folder, join(found.parentPath, found.name)).replaceAll(sep, '/'),
      found.isDirectory(),
    )

  const tally = { written: 0, bytes: 0, already: 0 }
  // Each thread has its next load at hand.
  const writing = new PQueue({ concurrency: 2 * threadCount })
  const load: Accepted[] = []
  const failures: unknown[] = []
  let drafts = 0

  async function holds(path: string, { size, hash }: Content): Promise<boolean> {
    const file = join(folder, path)
    return (await stat(file).catch(ifAbsent))?.size === size && (await hashFile(file, signal, size)) === hash
  }

  async function write(accepted: Accepted[]): Promise<void> {
    if (failures.length > 0) return
    stopIfCancelled(signal)
    const files = accepted.map((each) => ({
      each,
      content: each.content,
      draft: join(scratch, `draft-${drafts++}`),
      path: join(folder, each.path),
    }))
    const outcomes = await writers.write(files)
    for (const [at, { each, content, draft, path }] of files.entries()) {
      const outcome = outcomes[at]
      try {
        if (typeof outcome === 'object') throw Object.assign(new Error(), outcome)
        if (outcome === 'drafted') await putInPlace(draft, path)
        if (each.owner) ledger.note(each.owner, content, each.path)
        tally.written++
        tally.bytes += content.size
      } catch (error) {
        failures.push(await causeOf(error, each))
      }
    }
  }

  function sendLoad(): void {
    const accepted = load.splice(0)
    writing.add(() => write(accepted)).catch((error: unknown) => failures.push(error))
  }

  async function writeAll(): Promise<void> {
    sendLoad()
    await writing.onIdle()
    if (failures.length > 0) throw failures[0]
  }

  return {
    scratch,
    async put(stem, extension, content, owner) {
      if (owner === undefined) await writeAll()
      const known = owner && (await ledger.find(owner, content))
      if (known) {
        tally.already++
        return known
      }

      const { path, already } = await paths.claim(stem, extension, (earlier) => holds(earlier, content))
      if (already) {
        tally.already++
        if (owner) ledger.note(owner, content, path)
      } else load.push({ path, content, owner })

      const loadBytes = load.reduce((sum, { content: { size } }) => sum + size, 0)
      const isFull = load.length >= fullLoad.files || loadBytes >= fullLoad.bytes
      if (isFull || (load.length > 0 && writing.pending < threadCount)) sendLoad()
      await writing.onSizeLessThan(loadsWaiting)
      if (failures.length > 0) throw failures[0]
      await ledger.save(100)
      return path
    },
    async finish() {
      await writeAll()
      return { path: folder, ...tally }
    },
    async close() {
      writing.clear()
      await writing.onIdle()
      await rm(scratch, { recursive: true, force: true })
      // Without its line a file is still known by its name and bytes.
      await ledger.save().catch(console.error)
    },
  }
}

import { appendFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import PQueue from 'p-queue'
import { z } from 'zod'
import { AppError } from '@contract/failure'
import { hashFile, ifAbsent, parseJson } from '../library/disk'
import { stopIfCancelled } from '../library/progress'
import { putInPlace, type Content, type Destination } from './destination'
import { createPaths } from './paths'
import { threadCount, type Writers } from './writers'

/** Says whose each file is, so that an ad is not exported twice when its name would now be another. */
const ledgerName = '.swipekeep-export'
const scratchName = '.swipekeep-unfinished'
/** A thread takes files by the load. A cancel waits for the loads in hand, so they are small. */
const fullLoad = { files: 25, bytes: 8 * 2 ** 20 }
/** Enough to keep the drive busy between two batches of ads, and too little to put the progress far ahead. */
const loadsWaiting = 12
const ledgerLine = z.tuple([z.string(), z.string()])

interface Accepted {
  path: string
  content: Content
  /** For the ledger, once the file is in place. */
  line?: string
}

/** Paths by identity. A name that was freed and given to other bytes no longer stands for its first owner's. */
async function readLedger(folder: string): Promise<Map<string, string>> {
  const text = (await readFile(join(folder, ledgerName), 'utf8').catch(ifAbsent)) ?? ''
  const lines = text
    .split('\n')
    .map((line) => (line ? parseJson(line, ledgerLine) : undefined))
    .filter((line) => line !== undefined)
  const hashOf = (identity: string): string => identity.slice(identity.lastIndexOf(' '))
  const latest = new Map(lines.map(([identity, path]) => [path, hashOf(identity)]))
  return new Map(lines.filter(([identity, path]) => latest.get(path) === hashOf(identity)))
}

/** A copy fails with the same code whichever of its ends has gone. Only a file with an owner is the library's. */
async function causeOf(error: unknown, { content, line }: Omit<Accepted, 'path'>): Promise<unknown> {
  if (!line || !('file' in content) || (await stat(content.file).catch(() => undefined))) return error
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

  const ledger = await readLedger(folder)
  const paths = createPaths()
  for (const found of await readdir(folder, { recursive: true, withFileTypes: true }))
    paths.occupy(
      relative(folder, join(found.parentPath, found.name)).replaceAll(sep, '/'),
      found.isDirectory(),
    )

  const tally = { written: 0, bytes: 0, already: 0 }
  // Each thread has its next load at hand.
  const writing = new PQueue({ concurrency: 2 * threadCount })
  const load: Accepted[] = []
  const unrecorded: string[] = []
  const failures: unknown[] = []
  let drafts = 0

  async function holds(path: string, { size, hash }: Content): Promise<boolean> {
    const file = join(folder, path)
    return (await stat(file).catch(ifAbsent))?.size === size && (await hashFile(file, signal, size)) === hash
  }

  async function write(accepted: Accepted[]): Promise<void> {
    if (failures.length > 0) return
    stopIfCancelled(signal)
    const files = accepted.map(({ path, content, line }) => ({
      content,
      line,
      draft: join(scratch, `draft-${drafts++}`),
      path: join(folder, path),
    }))
    const outcomes = await writers.write(files)
    for (const [at, { content, line, draft, path }] of files.entries()) {
      const outcome = outcomes[at]
      try {
        if (typeof outcome === 'object') throw Object.assign(new Error(), outcome)
        if (outcome === 'drafted') await putInPlace(draft, path)
        if (line) unrecorded.push(line)
        tally.written++
        tally.bytes += content.size
      } catch (error) {
        failures.push(await causeOf(error, { content, line }))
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

  /** Lines start with their break, so that one cut short by a crash spoils no other. */
  async function record(): Promise<void> {
    if (unrecorded.length > 0) await appendFile(join(folder, ledgerName), unrecorded.splice(0).join(''))
  }

  return {
    scratch,
    async put(stem, extension, content, owner) {
      if (owner === undefined) await writeAll()
      const identity = `${owner ?? ''} ${content.hash}`
      const known = ledger.get(identity)
      if (known !== undefined && paths.reclaim(known)) {
        tally.already++
        return known
      }

      const { path, already } = await paths.claim(stem, extension, (earlier) => holds(earlier, content))
      const line = owner && `\n${JSON.stringify([identity, path])}`
      if (already) {
        tally.already++
        if (line) unrecorded.push(line)
      } else load.push({ path, content, line })

      const loadBytes = load.reduce((sum, { content: { size } }) => sum + size, 0)
      const isFull = load.length >= fullLoad.files || loadBytes >= fullLoad.bytes
      if (isFull || (load.length > 0 && writing.pending < threadCount)) sendLoad()
      await writing.onSizeLessThan(loadsWaiting)
      if (failures.length > 0) throw failures[0]
      if (unrecorded.length >= 100) await record()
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
      await record().catch(console.error)
    },
  }
}

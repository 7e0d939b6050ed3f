import {
  constants,
  copyFile,
  mkdir,
  readdir,
  readFile,
  rm,
  stat,
  writeFile,
  appendFile,
} from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import PQueue from 'p-queue'
import { z } from 'zod'
import { hashFile, ifAbsent, parseJson } from '../library/disk'
import { stopIfCancelled } from '../library/progress'
import { putInPlace, type Content, type Destination } from './destination'
import { createPaths } from './paths'

/** Says whose each file is, so that an ad is not exported twice when its name would now be another. */
const ledgerName = '.swipekeep-export'
const scratchName = '.swipekeep-unfinished'
/** Enough to keep the drive busy between two batches of ads, and too little to put the progress far ahead. */
const backlog = { files: 200, bytes: 128 * 2 ** 20 }
const ledgerLine = z.tuple([z.string(), z.string()])

async function readLedger(folder: string): Promise<Map<string, string>> {
  const text = (await readFile(join(folder, ledgerName), 'utf8').catch(ifAbsent)) ?? ''
  const lines = text.split('\n').map((line) => (line ? parseJson(line, ledgerLine) : undefined))
  return new Map(lines.filter((line) => line !== undefined))
}

/** Adds to a folder. Each file is written aside and renamed when whole, and none that is there is changed. */
export async function openFolder(folder: string, signal: AbortSignal): Promise<Destination> {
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
  const writing = new PQueue({ concurrency: 4 })
  const madeFolders = new Set([folder])
  const unrecorded: string[] = []
  const failures: unknown[] = []
  let drafts = 0
  let acceptedBytes = 0

  async function holds(path: string, { size, hash }: Content): Promise<boolean> {
    const file = join(folder, path)
    return (await stat(file).catch(ifAbsent))?.size === size && (await hashFile(file, signal, size)) === hash
  }

  async function write(path: string, content: Content): Promise<void> {
    stopIfCancelled(signal)
    const [draft, file] = [join(scratch, `draft-${drafts++}`), join(folder, path)]
    if ('text' in content) await writeFile(draft, content.text)
    else await copyFile(content.file, draft, constants.COPYFILE_FICLONE)
    if (!madeFolders.has(dirname(file))) await mkdir(dirname(file), { recursive: true })
    madeFolders.add(dirname(file))
    await putInPlace(draft, file)
    tally.written++
    tally.bytes += content.size
  }

  /** Lines start with their break, so that one cut short by a crash spoils no other. */
  async function record(): Promise<void> {
    if (unrecorded.length > 0) await appendFile(join(folder, ledgerName), unrecorded.splice(0).join(''))
  }

  return {
    scratch,
    async put(stem, extension, content, owner) {
      const identity = `${owner ?? ''} ${content.hash}`
      const known = ledger.get(identity)
      if (known !== undefined && paths.reclaim(known)) {
        tally.already++
        return known
      }

      const { path, already } = await paths.claim(stem, extension, (earlier) => holds(earlier, content))
      const note = (): void => {
        if (owner) unrecorded.push(`\n${JSON.stringify([identity, path])}`)
      }
      if (already) {
        tally.already++
        note()
      } else {
        acceptedBytes += content.size
        writing.add(() => write(path, content)).then(note, (error: unknown) => failures.push(error))
      }

      await writing.onSizeLessThan(backlog.files)
      while (writing.size >= 8 && acceptedBytes - tally.bytes > backlog.bytes)
        await writing.onSizeLessThan(writing.size)
      if (failures.length > 0) throw failures[0]
      if (unrecorded.length >= 100) await record()
      return path
    },
    async finish() {
      await writing.onIdle()
      if (failures.length > 0) throw failures[0]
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

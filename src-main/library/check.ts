import { join, relative, sep } from 'node:path'
import PQueue from 'p-queue'
import type { CheckReport, FileProblem } from '@contract/operations/library'
import type { KeptFile } from '@contract/tables/library'
import type { Access } from './access'
import { commit, type Desk } from './commit'
import { hashFile } from './disk'
import { pagesOf } from './journal/journal'
import { layout, locate } from './layout'
import { compareFile, moveIntoPlace, setAside } from './media-files'
import { stopIfCancelled, trackProgress, type OnProgress } from './progress'
import { filesBelow, keptFiles, measureStorage } from './storage'

type Fault = Pick<FileProblem, 'path' | 'fault'> & { row: KeptFile }

const listedProblems = 1000
const mendedAtOnce = 200

async function faultOf(folder: string, row: KeptFile, signal?: AbortSignal): Promise<Fault | undefined> {
  const file = locate(folder, row.path)
  const found = file && (await compareFile(file, row, signal).catch(() => undefined))
  if (found === 'same') return undefined
  return { row, path: row.path, fault: found === 'absent' ? 'missing' : found ? 'damaged' : 'unreadable' }
}

/** Where missing files lie now, by hash, if they were only renamed or moved within the media folder. */
async function findMoved(
  access: Access,
  folder: string,
  faults: Fault[],
  signal: AbortSignal,
): Promise<Map<string, string>> {
  const sizes = new Set(faults.filter(({ fault }) => fault === 'missing').map(({ row }) => row.size))
  const found = new Map<string, string>()
  if (sizes.size === 0) return found
  for (const file of await filesBelow(join(folder, layout.media))) {
    stopIfCancelled(signal)
    const path = relative(folder, file.path).replaceAll(sep, '/')
    if (!sizes.has(file.size) || access.peek((index) => index.byPath(path).length) !== 0) continue
    const hash = await hashFile(file.path, signal).catch(() => undefined)
    if (hash) found.set(hash, path)
  }
  return found
}

/** Looks again, now that nothing else can write: a download or the trash may have dealt with a file meanwhile. */
async function mend(desk: Desk, faults: Fault[], moved: Map<string, string>): Promise<FileProblem[]> {
  const { folder, index } = desk
  const problems: FileProblem[] = []
  const dropped: string[] = []
  for (const { path } of faults) {
    const rows = index.byPath(path)
    const found = rows[0] && (await faultOf(folder, rows[0]))
    if (!found) continue
    const { fault, row } = found
    const movedTo = fault === 'missing' && moved.get(row.hash)
    let remedy: FileProblem['remedy'] = 'none'
    if (movedTo && index.byPath(movedTo).length === 0) {
      await moveIntoPlace(folder, join(folder, movedTo), path)
      remedy = 'put-back'
    } else if (fault !== 'unreadable' && rows.some(({ own }) => !own)) {
      // The user's own file cannot be fetched, so it keeps its row and its place.
      if (fault === 'damaged' && rows.every(({ own }) => !own)) await setAside(folder, join(folder, path))
      dropped.push(...rows.filter(({ own }) => !own).map(({ key }) => key))
      remedy = 'fetch-again'
    }
    problems.push({ path, fault, remedy, ads: rows.map(({ ad }) => ad) })
  }
  if (dropped.length > 0)
    desk.journal = (await commit(desk, [{ change: { del: { files: dropped } } }])).journal
  return problems
}

/** Reads the whole journal and every kept file. On a library that is read-only it reports, and mends nothing. */
export async function checkLibrary(
  access: Access,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<CheckReport> {
  const { folder, journal } = await access.toRead((desk) => desk)
  const usage = Object.values((await measureStorage(access)).kinds)
  const total = (of: 'files' | 'bytes'): number => usage.reduce((sum, kind) => sum + kind[of], 0)
  const advance = trackProgress(total('files'), total('bytes'), onProgress)

  let damagedEntries = 0
  for await (const { damaged } of pagesOf(journal)) {
    stopIfCancelled(signal)
    access.noteDamage(damaged)
    damagedEntries += damaged.length
  }

  const faults: (Fault & Pick<FileProblem, 'ads'>)[] = []
  const reading = new PQueue({ concurrency: 3 })
  let checked = 0
  for await (const page of keptFiles(access)) {
    await reading.addAll(
      page.map((rows) => async () => {
        if (signal.aborted) return
        const fault = await faultOf(folder, rows[0], signal)
        if (fault) faults.push({ ...fault, ads: rows.map(({ ad }) => ad) })
        advance({ files: 1, bytes: rows[0].size })
      }),
    )
    stopIfCancelled(signal)
    checked += page.length
  }

  let problems: FileProblem[] = []
  if (access.state().status === 'read-only') {
    problems = faults.map(({ row, ...problem }) => ({ ...problem, remedy: 'none' }))
  } else {
    const moved = await findMoved(access, folder, faults, signal)
    for (let at = 0; at < faults.length; at += mendedAtOnce) {
      stopIfCancelled(signal)
      problems.push(
        ...(await access.toWrite((desk) => mend(desk, faults.slice(at, at + mendedAtOnce), moved))),
      )
    }
  }
  return {
    checked,
    damagedEntries,
    problemCount: problems.length,
    problems: problems.slice(0, listedProblems),
    fetchAgain: [...new Set(problems.flatMap(({ remedy, ads }) => (remedy === 'fetch-again' ? ads : [])))],
  }
}

import type { Change } from '@contract/journal'
import type { AdKey } from '@contract/records/ad'
import { fileKey, type KeptFile } from '@contract/tables/library'
import type { Fingerprint } from '@contract/tables/study'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { inLibrary } from '../library/read'
import { openBacklog, seenRoles, type Backlog } from './backlog'
import { indexFor, type Prints } from './loaded-prints'
import { analyses, analysisLeft, analysisSwitches, type AnalysisKind } from './settings'
import { planStacks, sameFiles, storedIn, type Newcomer } from './stacks'

export interface Task {
  file: KeptFile
  /** Prints, or lines of text. A task comes with them when the same file was analysed for another ad. */
  found?: string[]
}

/** One journal entry's worth of work. */
export interface Batch {
  kind: AnalysisKind
  tasks: Task[]
  /** The user is looking at its ads and waiting for the result. */
  awaited?: true
}

export interface AnalysisCommands {
  /** Nothing when all is done, turned off, or the library cannot be written to. A batch may be empty. */
  'analysis.next': (awaitingText: readonly AdKey[]) => Promise<Batch | undefined>
  /** Stores what was found. Tasks that were not started wait for another turn; the rest, for the next start. */
  'analysis.finish': (batch: Batch, notStarted: Task[]) => Promise<void>
}

/** A few seconds of work each. */
const batchSizes: Record<AnalysisKind, number> = { fingerprints: 50, screenText: 10 }

function filesOf(db: Database, ad: AdKey): Promise<(KeptFile | undefined)[]> {
  return db.files.bulkGet(seenRoles.map((role) => fileKey(ad, role)))
}

const tasksFor: Record<AnalysisKind, (db: Database, ad: AdKey) => Promise<Task[]>> = {
  async fingerprints(db, ad) {
    const tasks: Task[] = []
    for (const file of await filesOf(db, ad))
      if (file && (await db.fingerprints.get(file.key))?.hash !== file.hash)
        tasks.push({ file, found: (await db.fingerprints.get({ hash: file.hash }))?.prints })
    return tasks
  },
  async screenText(db, ad) {
    const [picture, video] = await filesOf(db, ad)
    const file = video ?? picture
    if (!file || (await db.screenTexts.get(ad))?.hash === file.hash) return []
    return [{ file, found: (await db.screenTexts.get({ hash: file.hash }))?.text.split('\n') }]
  },
}

async function batchOf(db: Database, kind: AnalysisKind, ads: AdKey[]): Promise<Batch> {
  const kept = (await db.kept.bulkGet(ads)).filter(inLibrary)
  return { kind, tasks: (await Promise.all(kept.map(({ key }) => tasksFor[kind](db, key)))).flat() }
}

async function planFingerprints(db: Database, prints: Prints, tasks: Required<Task>[]): Promise<Change> {
  const keys = tasks.map(({ file }) => file.ad)
  const [ads, texts] = await Promise.all([db.ads.bulkGet(keys), db.screenTexts.bulkGet(keys)])
  const newcomers: Newcomer[] = []
  for (const [at, { file, found }] of tasks.entries()) {
    const row: Fingerprint = { key: file.key, ad: file.ad, hash: file.hash, prints: found }
    if (file.role === 'picture' && ads[at]?.format === 'video') row.cover = true
    const index = indexFor(prints, row)
    newcomers.push({ row, same: row.cover ? [] : [row.hash, ...sameFiles(index, found)] })
    index.add(row.hash, found)
  }
  return {
    put: { fingerprints: newcomers.map(({ row }) => row), stacks: await planStacks(storedIn(db), newcomers) },
    // Text that was read from a cover gives way to the video's, even if the app closes before that is read.
    del: {
      screenTexts: tasks.flatMap(({ file }, at) =>
        file.role === 'video' && texts[at] && texts[at].hash !== file.hash ? [file.ad] : [],
      ),
    },
  }
}

export function analysisCommands(engine: Engine, loadPrints: () => Promise<Prints>): AnalysisCommands {
  const { db } = engine
  let opened: Promise<Backlog> | undefined
  const openOnce = (): Promise<Backlog> => (opened ??= engine.caughtUp().then(() => openBacklog(engine)))

  let published = ''
  async function publish(backlog: Backlog): Promise<void> {
    const sizes = backlog.sizes()
    if (published !== (published = JSON.stringify(sizes))) await analysisLeft.publish(db, sizes)
  }

  async function store({ kind, tasks }: Batch): Promise<void> {
    const done = tasks.filter((task): task is Required<Task> => task.found !== undefined)
    if (done.length === 0) return
    const prints = kind === 'fingerprints' ? await loadPrints() : undefined
    await engine.write(async () => {
      // The trash may have been emptied meanwhile.
      const files = await db.files.bulkGet(done.map(({ file }) => file.key))
      const current = done.filter(({ file }, at) => files[at]?.hash === file.hash)
      if (prints) return planFingerprints(db, prints, current)
      const screenTexts = current.map(({ file: { ad, hash }, found }) => ({
        key: ad,
        hash,
        text: found.join('\n'),
      }))
      return { put: { screenTexts } }
    })
  }

  return {
    'analysis.next': async (awaitingText) => {
      const switches = await analysisSwitches.read(db)
      const wanted = analyses.filter((kind) => switches[kind])
      if (wanted.length === 0 || engine.session().library.status !== 'open') return undefined
      const backlog = await openOnce()
      await publish(backlog)
      const kind = wanted.find((each) => backlog.sizes()[each] > 0)
      if (!kind) return undefined
      const awaited = switches.screenText ? backlog.takeAmong('screenText', awaitingText, 1) : []
      if (awaited.length > 0) return { ...(await batchOf(db, 'screenText', awaited)), awaited: true }
      return batchOf(db, kind, backlog.take(kind, batchSizes[kind]))
    },
    'analysis.finish': async (batch, notStarted) => {
      const backlog = await openOnce()
      const adsOf = (tasks: Task[]): AdKey[] => tasks.map(({ file }) => file.ad)
      backlog.putBack(batch.kind, adsOf(notStarted))
      try {
        await store(batch)
      } catch (error) {
        backlog.putBack(batch.kind, adsOf(batch.tasks))
        throw error
      }
    },
  }
}

import { basename, join } from 'node:path'
import PQueue from 'p-queue'
import { AppError } from '@contract/failure'
import type { Emit } from '@contract/operations'
import type { Container, exportOperations, ExportResult } from '@contract/operations/export'
import type { Handlers } from '@contract/operations/operation'
import { isWithin, realPath } from '../library/layout'
import type { Library } from '../library/library'
import { stopIfCancelled } from '../library/progress'
import { foldName, safeName } from '../library/safe-name'
import type { Exporting } from './ad-files'
import { exportFailure, freePath, type Destination } from './destination'
import { previewNames, startAdExport, type AdExport } from './export-ads'
import { exportBrief } from './export-brief'
import { exportTable } from './export-table'
import { readTemplate } from './names'
import { openFolder } from './to-folder'
import { openZip } from './to-zip'
import { startWriters, type Writers } from './writers'

/** What exporting needs of the app around it. Each question gives nothing if the user cancels. */
export interface ExportHost {
  library: () => Pick<Library, 'findFile' | 'state'>
  isDemo: () => boolean
  /** The path of `write-thread`. */
  writerEntry: string
  askFolder: (title: string) => Promise<string | undefined>
  askFile: (name: string, extension: 'zip' | 'csv') => Promise<string | undefined>
  reveal: (path: string) => void
  onFailure: () => void
  emit: Emit
}

export type ExportHandlers = Omit<Handlers<typeof exportOperations>, 'export.drag'>

interface Running {
  stop: AbortController
  writers?: Writers
  destination?: Destination
  ads?: AdExport
}

const reportEveryMs = 100

/** Runs one export at a time, step by step. Whichever way it ends, what is unfinished is removed. */
export function createExports(host: ExportHost): ExportHandlers {
  const turns = new PQueue({ concurrency: 1 })
  let running: Running | undefined
  let lastPath: string | undefined

  async function end(run: Running): Promise<void> {
    if (running !== run) return
    await run.destination?.close().catch(console.error)
    void run.writers?.end()
    running = undefined
  }

  function step<Result>(work: (run: Running) => Promise<Result>): Promise<Result> {
    const run = running
    if (!run) throw new AppError('cancelled', 'Cancelled.')
    return turns.add(async () => {
      try {
        stopIfCancelled(run.stop.signal)
        return await work(run)
      } catch (error) {
        await end(run)
        stopIfCancelled(run.stop.signal)
        const failure = exportFailure(error)
        if (failure.code !== 'cancelled') host.onFailure()
        throw failure
      }
    })
  }

  function begin<Result>(work: (run: Running) => Promise<Result>): Promise<Result> {
    if (running) throw new AppError('invalid_input', 'Another export is running. Wait for it, or cancel it.')
    running = { stop: new AbortController() }
    return step(work)
  }

  async function conclude(run: Running, result: ExportResult): Promise<ExportResult> {
    await end(run)
    lastPath = result.path
    return result
  }

  function accept(chosen: string | undefined): string {
    if (chosen === undefined) throw new AppError('cancelled', 'Cancelled.')
    if (isWithin(realPath(host.library().state().folder), realPath(chosen)))
      throw new AppError('invalid_input', 'That place is inside your library. Choose one outside it.')
    return chosen
  }

  async function askStem(name: string, extension: 'zip' | 'csv'): Promise<string> {
    const chosen = accept(await host.askFile(`${safeName(name)}.${extension}`, extension))
    return chosen.replace(new RegExp(`\\.${extension}$`, 'i'), '')
  }

  /** People choose the place for the folder, and next time often the folder itself. */
  async function askFolder(name: string): Promise<string> {
    const chosen = accept(await host.askFolder(`Choose where to put “${name}”`))
    return accept(foldName(basename(chosen)) === foldName(name) ? chosen : join(chosen, name))
  }

  async function open(
    run: Running,
    to: Container,
    name: string,
    total: number,
    fresh: boolean,
  ): Promise<Exporting> {
    const { signal } = run.stop
    if (to === 'zip') run.destination = await openZip(await askStem(name, 'zip'), signal)
    else {
      // They start while the user chooses.
      run.writers = startWriters(host.writerEntry)
      const folder = await askFolder(safeName(name))
      run.destination = await openFolder(fresh ? await freePath(folder, '') : folder, run.writers, signal)
    }

    let reportedAt = -Infinity
    const onProgress = (done: number): void => {
      if (performance.now() - reportedAt < reportEveryMs) return
      reportedAt = performance.now()
      host.emit('export.progress', { done, total })
    }
    onProgress(0)
    return { library: host.library(), demo: host.isDemo(), destination: run.destination, signal, onProgress }
  }

  function adsOf({ ads }: Running): AdExport {
    if (!ads) throw new AppError('invalid_input', 'No export of ads is running.')
    return ads
  }

  return {
    'export.preview': ({ template, items, total }) => previewNames(host.library(), template, items, total),
    'export.begin': ({ total, ...choices }) =>
      begin(async (run) => {
        readTemplate(choices.template)
        run.ads = startAdExport(await open(run, choices.to, choices.name, total, false), choices, total)
      }),
    'export.add': ({ items }) => step((run) => adsOf(run).add(items)),
    'export.finish': () => step(async (run) => conclude(run, await adsOf(run).finish())),
    'export.cancel': async () => {
      const run = running
      run?.stop.abort()
      if (run) await turns.add(() => end(run))
    },
    // A revised brief has another order and another page, so it gets a folder of its own.
    'export.brief': ({ to, ...brief }) =>
      begin(async (run) => {
        const exporting = await open(run, to, brief.title, brief.references.length, true)
        return conclude(run, await exportBrief(exporting, brief, Date.now()))
      }),
    'export.table': ({ name, rows }) =>
      begin(async (run) => conclude(run, await exportTable(await askStem(name, 'csv'), rows))),
    'export.reveal': () => {
      if (lastPath !== undefined) host.reveal(lastPath)
    },
  }
}

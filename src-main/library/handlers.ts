import PQueue from 'p-queue'
import type { Emit } from '@contract/operations'
import type { libraryOperations, LibraryTask } from '@contract/operations/library'
import type { Handlers } from '@contract/operations/operation'
import { attachFiles, attachFrame, importFiles } from './import'
import type { Library } from './library'
import type { OnProgress } from './progress'

export function libraryHandlers(current: () => Library, emit?: Emit): Handlers<typeof libraryOperations> {
  const lane = (): { queue: PQueue; stop: AbortController } => ({
    queue: new PQueue({ concurrency: 1 }),
    stop: new AbortController(),
  })
  const lanes = { check: lane(), import: lane() }

  /** Tasks of one kind take turns, each on the library that was open when it was asked for. */
  function run<Report>(
    task: LibraryTask,
    work: (library: Library, onProgress: OnProgress, signal: AbortSignal) => Promise<Report>,
  ): Promise<Report> {
    const library = current()
    const { queue, stop } = lanes[task]
    return queue.add(() =>
      work(library, (progress) => emit?.('library.progress', { task, ...progress }), stop.signal),
    )
  }

  return {
    'journal.append': ({ plannedAt, ...change }) => current().append(change, plannedAt),
    'journal.read': ({ cursor }) => current().read(cursor),
    'library.takeOver': () => current().takeOver(),
    'library.storage': () => current().storage(),
    'library.check': () => run('check', (library, onProgress, signal) => library.check(onProgress, signal)),
    'library.import': ({ paths }) =>
      run('import', (library, onProgress, signal) => importFiles(library, paths, onProgress, signal)),
    'library.attach': ({ paths, ...host }) =>
      run('import', (library, onProgress, signal) => attachFiles(library, host, paths, onProgress, signal)),
    'library.attachFrame': ({ bytes, ...host }) => attachFrame(current(), host, bytes),
    'library.cancel': ({ task }) => {
      lanes[task].stop.abort()
      lanes[task].stop = new AbortController()
    },
  }
}

import { shallowReactive } from 'vue'
import type { LibraryTask, Progress } from '@contract/operations/library'
import { main, onMain } from '@renderer/app/links/main'
import { plural, wholeNumber } from '@renderer/components/format'

/** Something that the user asked for and can watch and cancel. */
export interface Work {
  title: string
  detail?: string
  /** From 0 to 1. */
  done: number
  startedAt: number
  cancel: () => unknown
}

export const longWork = shallowReactive(new Set<Work>())

/** Shows the work's progress for as long as `run` takes. `run` updates it by assigning to it. */
export async function showingProgress<Result>(
  title: string,
  cancel: Work['cancel'],
  run: (work: Work) => Promise<Result>,
): Promise<Result> {
  const work = shallowReactive<Work>({ title, cancel, done: 0, startedAt: Date.now() })
  longWork.add(work)
  try {
    return await run(work)
  } finally {
    longWork.delete(work)
  }
}

export function fileProgress({
  files,
  totalFiles,
  bytes,
  totalBytes,
}: Progress): Pick<Work, 'done' | 'detail'> {
  return { done: bytes / (totalBytes || 1), detail: `${wholeNumber(files)} of ${plural(totalFiles, 'file')}` }
}

/** Runs one of the library's tasks with its progress shown. */
export function libraryTask<Report>(
  task: LibraryTask,
  title: string,
  run: () => Promise<Report>,
): Promise<Report> {
  return showingProgress(
    title,
    () => main('library.cancel', { task }),
    (work) => {
      const stopListening = onMain('library.progress', (progress) => {
        if (progress.task === task) Object.assign(work, fileProgress(progress))
      })
      return run().finally(stopListening)
    },
  )
}

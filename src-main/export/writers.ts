import { Worker } from 'node:worker_threads'
import type { FileToWrite, Written } from './write-thread'

/** The threads that write one export's files. */
export interface Writers {
  /** Says what became of each file, in order. */
  write: (files: FileToWrite[]) => Promise<Written[]>
  /** A file that is being copied is finished first. */
  end: () => Promise<void>
}

interface Thread {
  worker: Worker
  /** One for each load that it has yet to answer, oldest first. */
  replies: PromiseWithResolvers<Written[]>[]
  failure?: unknown
}

/** Two fill a quick drive, and more would make a spinning one seek. */
export const threadCount = 2

function startThread(entry: string): Thread {
  const thread: Thread = { worker: new Worker(entry), replies: [] }
  thread.worker.on('message', (written: Written[]) => thread.replies.shift()?.resolve(written))
  thread.worker.on('error', (error: unknown) => (thread.failure = error))
  thread.worker.on('exit', () => {
    thread.failure ??= new Error('The writing stopped.')
    for (const { reject } of thread.replies.splice(0)) reject(thread.failure)
  })
  return thread
}

/** `entry` is the path of `write-thread`. */
export function startWriters(entry: string): Writers {
  const threads = Array.from({ length: threadCount }, () => startThread(entry))
  return {
    write(files) {
      const { worker, replies, failure } = threads.reduce((idlest, thread) =>
        thread.replies.length < idlest.replies.length ? thread : idlest,
      )
      const reply = Promise.withResolvers<Written[]>()
      if (failure) reply.reject(failure)
      else {
        replies.push(reply)
        worker.postMessage(files)
      }
      return reply.promise
    },
    end: async () => {
      await Promise.all(threads.map(({ worker }) => worker.terminate()))
    },
  }
}

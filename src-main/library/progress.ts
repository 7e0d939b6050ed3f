import { AppError } from '@contract/failure'
import type { Progress } from '@contract/operations/library'

export type OnProgress = (progress: Progress) => void

const reportEveryMs = 100

/** Gives a function that counts work done. It reports the start, the end, and ten times a second between. */
export function trackProgress(
  totalFiles: number,
  totalBytes: number,
  onProgress: OnProgress,
): (step: { files?: number; bytes?: number }) => void {
  const progress = { files: 0, totalFiles, bytes: 0, totalBytes }
  let reportedAt = performance.now()
  onProgress({ ...progress })
  return ({ files = 0, bytes = 0 }) => {
    progress.files += files
    progress.bytes += bytes
    if (progress.files < totalFiles && performance.now() - reportedAt < reportEveryMs) return
    reportedAt = performance.now()
    onProgress({ ...progress })
  }
}

export function totalSize(files: { size: number }[]): number {
  return files.reduce((sum, { size }) => sum + size, 0)
}

export function stopIfCancelled(signal: AbortSignal): void {
  if (signal.aborted) throw new AppError('cancelled', 'Cancelled.')
}

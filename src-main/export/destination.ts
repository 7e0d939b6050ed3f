import { lstat } from 'node:fs/promises'
import { AppError } from '@contract/failure'
import type { ExportResult, Shortfall } from '@contract/operations/export'
import { ifAbsent, isDiskFull, renamePatiently } from '../library/disk'
import { numbered } from './names'

/** What goes into one file of an export: a file on disk, or text. */
export type Content = { size: number; hash: string } & ({ file: string } | { text: string })

/** A folder or a ZIP that is being written. Its methods are called one at a time. */
export interface Destination {
  /** For files that are built up before they are put. It goes when the destination closes. */
  scratch: string
  /**
   * Gives the path that the content will have, as soon as more may be put. `owner` says whose file it is,
   * so that a later export knows it under any name. A file with none is a list or a page that names the others,
   * so it is written only once they are in place.
   */
  put: (stem: string, extension: string, content: Content, owner?: string) => Promise<string>
  finish: () => Promise<Omit<ExportResult, keyof Shortfall>>
  /** Removes whatever is unfinished. It is always called last. */
  close: () => Promise<void>
}

const exists = async (path: string): Promise<boolean> => (await lstat(path).catch(ifAbsent)) !== undefined

export async function freePath(stem: string, extension: string): Promise<string> {
  let number = 1
  while (await exists(numbered(stem, extension, number))) number++
  return numbered(stem, extension, number)
}

/** Gives a whole file its name. It looks first because not every drive has a rename that refuses to replace. */
export async function putInPlace(draft: string, path: string): Promise<void> {
  if (await exists(path))
    throw new AppError('invalid_input', `Something else has just made “${path}”. Export again to go on.`)
  await renamePatiently(draft, path)
}

export function exportFailure(error: unknown): AppError {
  if (error instanceof AppError) return error
  if (isDiskFull(error))
    return new AppError(
      'disk_full',
      'That drive is full. Free some space or choose another, then export again.',
    )
  const cause = error instanceof Error ? error.message : String(error)
  return new AppError(
    'invalid_input',
    `The export could not be written. Check that the drive is connected and that you may add files there. (${cause})`,
  )
}

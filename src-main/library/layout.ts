import { randomUUID } from 'node:crypto'
import { lstatSync, realpathSync } from 'node:fs'
import { dirname, join, relative, sep, isAbsolute } from 'node:path'

/** The names in a library folder. */
export const layout = {
  identity: 'library.json',
  journal: 'journal.jsonl',
  lock: 'lock.json',
  media: 'media',
  damaged: 'damaged',
  staging: '.staging',
} as const

/** Begins the names of the staged files that are of no use after a restart, unlike a download that can resume. */
export const scratchPrefix = 'scratch-'

export function scratchFile(staging: string): string {
  return join(staging, scratchPrefix + randomUUID())
}

/** Whether a row's path names a file below the media folder, on every system. */
export function isMediaPath(path: string): boolean {
  const [top, ...parts] = path.split('/')
  return top === layout.media && parts.length > 0 && parts.every((part) => !/^[. ]*$|[\\:\0]/.test(part))
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** Where a path leads once links are followed, whether or not its last parts exist. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch {
    const parent = dirname(path)
    return parent === path ? path : join(realPath(parent), relative(parent, path))
  }
}

/** False only when no part of the path below the folder is a link. It is far cheaper than `realPath`. */
function mayCrossLink(folder: string, path: string): boolean {
  let place = folder
  try {
    return path
      .split('/')
      .some((part) => lstatSync((place += sep + part), { throwIfNoEntry: false })?.isSymbolicLink())
  } catch {
    return true
  }
}

/** The absolute form of a row's path. Undefined when it leaves the media folder, by its spelling or by a link. */
export function locate(folder: string, path: string): string | undefined {
  if (!isMediaPath(path)) return undefined
  const absolute = join(folder, path)
  if (!mayCrossLink(folder, path)) return absolute
  return isWithin(join(realPath(folder), layout.media), realPath(absolute)) ? absolute : undefined
}

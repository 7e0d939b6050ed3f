import { foldName } from '../library/safe-name'
import { numbered } from './names'

/** Hands out paths that no file system takes for the same, whatever their case or Unicode form. */
export interface Paths {
  /** Marks what is there already. */
  occupy: (path: string, isFolder: boolean) => void
  /**
   * The first free path for a stem, numbered if need be. A file that was there before and passes `isSame` is
   * given instead, to one caller only.
   */
  claim: (
    stem: string,
    extension: string,
    isSame?: (path: string) => Promise<boolean>,
  ) => Promise<{ path: string; already: boolean }>
  /** Claims a file that was there before, and says whether it could. */
  reclaim: (path: string) => boolean
}

export function createPaths(): Paths {
  // All by folded path.
  const folders = new Map<string, string>()
  const files = new Set<string>()
  const unclaimed = new Map<string, string>()
  /** Spares a template that gives every ad one name from counting up from 1 each time. */
  const lastNumbers = new Map<string, number>()

  /** Folders that differ only by case become one, in the spelling that came first. */
  function enter(parent: string, name: string): string {
    for (let number = 1; ; number++) {
      const path = parent + numbered(name, '', number)
      const folded = foldName(path)
      if (files.has(folded)) continue
      const spelled = folders.get(folded) ?? path
      folders.set(folded, spelled)
      return `${spelled}/`
    }
  }

  return {
    occupy(path, isFolder) {
      const folded = foldName(path)
      if (isFolder) return void folders.set(folded, path)
      files.add(folded)
      unclaimed.set(folded, path)
    },
    reclaim: (path) => unclaimed.get(foldName(path)) === path && unclaimed.delete(foldName(path)),
    async claim(wanted, extension, isSame) {
      const parts = wanted.split('/')
      const stem = parts.slice(0, -1).reduce(enter, '') + (parts.at(-1) ?? '')
      const family = foldName(stem + extension)
      for (let number = (lastNumbers.get(family) ?? 0) + 1; ; number++) {
        const path = numbered(stem, extension, number)
        const folded = foldName(path)
        const earlier = unclaimed.get(folded)
        const already = earlier !== undefined && (await isSame?.(earlier)) === true
        if (!already && (files.has(folded) || folders.has(folded))) continue
        if (number > 1) lastNumbers.set(family, number)
        files.add(folded)
        unclaimed.delete(folded)
        return { path: already ? earlier : path, already }
      }
    },
  }
}

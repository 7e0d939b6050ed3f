import { isPlatform, splitAdKey, type AdKey } from '@contract/records/ad'
import { plural } from '@renderer/components/format'

export interface Advice {
  text: string
  /** Nothing, where no file will ever come. */
  next?: 'download' | 'export'
}

/** What to do about the ads that an export had no file for. `lacking` is what has none by now, if that is known. */
export function adviceOn(missing: readonly AdKey[], lacking: readonly AdKey[] | undefined): Advice {
  const fetchable = missing.filter((key) => isPlatform(splitAdKey(key).source))
  if (fetchable.length === 0)
    return { text: `${plural(missing.length, 'saved link has', 'saved links have')} no file to export.` }
  if (lacking?.length === 0)
    return {
      text: `${plural(fetchable.length, 'ad has', 'ads have')} been downloaded since. Export again to add the files.`,
      next: 'export',
    }
  return {
    text: `${plural(missing.length, 'ad has', 'ads have')} no file yet. Export again after downloading.`,
    next: 'download',
  }
}

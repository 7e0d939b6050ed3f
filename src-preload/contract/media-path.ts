import type { FileRole } from './tables/library'

/** IndexedDB belongs to an origin, so this never changes. */
export const appOrigin = 'swipekeep://app'

/** `preview` is the picture at card size, or the picture itself until a preview has been made. */
export type ServedRole = FileRole | 'preview'

/** Where the page finds the media of an ad, or the picture of a brand or facet. It never sees a signed link. */
export function mediaPath(key: string, role: ServedRole): string {
  return `/media/${encodeURIComponent(key)}/${role}`
}

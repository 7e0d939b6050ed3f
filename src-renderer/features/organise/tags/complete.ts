import { tagIdentity } from '@renderer/engine/organise/tag-names'

/** Without case or accents. Unlike in a search, signs count: they are often all that tells two tags apart. */
const loosely = (text: string): string => tagIdentity(text.normalize('NFD').replace(/[\u0300-\u036f]/g, ''))

/** The tags that fit what has been typed: the tag itself, then those that begin with it, then those that hold it. */
export function completeTag(typed: string, tags: readonly string[]): string[] {
  if (!typed) return [...tags]
  const wanted = loosely(typed)
  const rank = (tag: string): number => {
    if (tagIdentity(tag) === tagIdentity(typed)) return 0
    const at = loosely(tag).indexOf(wanted)
    return at < 0 ? Infinity : Math.min(at, 1) + 1
  }
  return tags
    .map((tag) => ({ tag, place: rank(tag) }))
    .filter(({ place }) => place < Infinity)
    .sort((a, b) => a.place - b.place)
    .map(({ tag }) => tag)
}

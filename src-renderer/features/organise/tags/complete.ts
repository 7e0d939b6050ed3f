import { fold } from '@contract/search/words'
import { tagIdentity } from '@renderer/engine/organise/tag-names'

/** The tags that fit what has been typed: the tag itself, then those that begin with it, then those that hold it. */
export function completeTag(typed: string, tags: readonly string[]): string[] {
  if (!typed) return [...tags]
  const loosely = (text: string): string => text.split(' ').map(fold).join(' ')
  const wanted = loosely(typed)
  const rank = (tag: string): number => {
    if (tagIdentity(tag) === tagIdentity(typed)) return 0
    const at = wanted ? loosely(tag).indexOf(wanted) : tag.indexOf(typed)
    return at < 0 ? Infinity : Math.min(at, 1) + 1
  }
  return tags
    .map((tag) => ({ tag, place: rank(tag) }))
    .filter(({ place }) => place < Infinity)
    .sort((a, b) => a.place - b.place)
    .map(({ tag }) => tag)
}

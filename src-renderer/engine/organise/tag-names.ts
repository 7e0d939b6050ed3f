import { AppError } from '@contract/failure'

export const maxTagLength = 60

/** A tag as it is stored: one line, single spaces, and no `#` in front. It is empty if nothing else was typed. */
export function cleanTag(typed: string): string {
  return typed
    .toWellFormed()
    .normalize()
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .replace(/^[# ]+/, '')
    .trim()
}

/** The tags in a typed or pasted list, parted by commas or line breaks, or by spaces where each has a `#`. */
export function splitTags(typed: string): string[] {
  const tags = typed
    .split(typed.trimStart().startsWith('#') ? /[,，、\n]|\s(?=#)/ : /[,，、\n]/)
    .map(cleanTag)
  return tags.filter(Boolean)
}

/** Tags that differ only in letter case are one tag. */
export function tagIdentity(tag: string): string {
  return tag.toLowerCase()
}

/** A typed tag in the spelling that it already has among `known`, if it is there. */
export function spellTag(typed: string, known: Iterable<string>): string {
  const tag = cleanTag(typed)
  if (!tag) throw new AppError('invalid_input', 'A tag needs a name.')
  if (tag.length > maxTagLength)
    throw new AppError('too_large', `A tag can have up to ${maxTagLength} characters. Use a note for more.`)
  return [...known].find((each) => tagIdentity(each) === tagIdentity(tag)) ?? tag
}

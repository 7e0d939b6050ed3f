import filenamify from 'filenamify'

const graphemes = new Intl.Segmenter()
const encoder = new TextEncoder()

function cutToBytes(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text
  const { read } = encoder.encodeInto(text, new Uint8Array(maxBytes))
  return text.slice(0, graphemes.segment(text).containing(read)?.index)
}

/**
 * Text as one part of a path that Windows, macOS and Linux all accept: never empty, never hidden, and at most
 * `maxBytes` of UTF-8. It is cut at the end, so add an id or an extension afterwards.
 */
export function safeName(text: string, maxBytes = 120): string {
  const words = filenamify(text.slice(0, 1000).toWellFormed(), { replacement: '\u00a0', maxLength: Infinity })
    .replace(/\s+/g, ' ')
    .replace(/^[. ]+/, '')
  // Cutting can lay bare a trailing dot or a name that Windows reserves, and mending the latter takes a byte.
  const cut = cutToBytes(words, maxBytes).replace(/[. ]+$/, '') || cutToBytes('Untitled', maxBytes)
  const name = filenamify(cut, { replacement: '_', maxLength: Infinity })
  return Buffer.byteLength(name) > maxBytes ? safeName(cut, maxBytes - 1) : name
}

/** Equal for names that some file system takes for the same: those that differ only by case or Unicode form. */
export function foldName(name: string): string {
  return name.normalize('NFD').toUpperCase().toLowerCase()
}

// The one definition of a word, for the index, for queries and for highlighting.

/** Scripts written without spaces. Each character is a word, so any run of them is found as a phrase. */
const unspaced = String.raw`[[\p{L}\p{N}]&&[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]]`
const letter = String.raw`[[\p{L}\p{N}]--${unspaced}]`
const emoji = String.raw`[\p{Extended_Pictographic}--[©®™]]`
const wordPattern = new RegExp(
  String.raw`${letter}[${letter}\p{M}]*|${unspaced}[\p{M}\uff9e\uff9f]*|${emoji}`,
  'gv',
)

/** Latin, Greek, Cyrillic, Hebrew and Arabic accents. Other scripts' marks make different letters, and stay. */
const accents =
  /[[\p{M}&&[\u0300-\u06ff\p{Variation_Selector}\u20d0-\u20ff]][^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]]/gv
const plainLetters: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
}
const specialLetters = new RegExp(`[${Object.keys(plainLetters).join('')}]`, 'g')
const longestWord = 100

/** A word without case, accents or styling: `Café`, `ＣＡＦＥ` and `𝐂𝐚𝐟𝐞` are all `cafe`. It can come out empty. */
export function fold(word: string): string {
  if (/^\w*$/.test(word)) return word.slice(0, longestWord).toLowerCase()
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(accents, '')
    .replace(specialLetters, (special) => plainLetters[special] ?? special)
    .normalize('NFC')
    .slice(0, longestWord)
    .toWellFormed()
}

export function foldedWords(text: string): string[] {
  return (text.match(wordPattern) ?? []).map(fold).filter(Boolean)
}

export interface Stretch {
  start: number
  end: number
}

/** The same words, each with its place in the text as written. */
export function* placedWords(text: string): Generator<Stretch & { word: string }, undefined> {
  for (const { 0: written, index } of text.matchAll(wordPattern)) {
    const word = fold(written)
    if (word) yield { word, start: index, end: index + written.length }
  }
}

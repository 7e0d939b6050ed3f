interface Box {
  x0: number
  y0: number
  x1: number
  y1: number
}

/** A line as the recogniser gives it. Confidence runs from 0 to 100. */
export interface ReadLine {
  bbox: Box
  words: { text: string; confidence: number }[]
}

/** Edges and textures are read as short words, so those need more certainty. */
const sure = { word: 70, shortWord: 85 }

const letters = (text: string): number => text.replace(/[^\p{L}\p{N}]/gu, '').length

function textOf({ words }: ReadLine): string {
  const kept = words
    // A capital I with no serifs is read as a bar.
    .map(({ text, confidence }) => ({ text: text === '|' ? 'I' : text, confidence }))
    .filter(({ text, confidence }) => confidence >= (letters(text) > 2 ? sure.word : sure.shortWord))
    .map(({ text }) => text)
    .filter((text) => letters(text) > 0 || text === '&')
  return kept.some((text) => letters(text) > 2 || /\d%|[$£€]\d/.test(text)) ? kept.join(' ') : ''
}

const tall = ({ y0, y1 }: Box): number => y1 - y0

function overlap(a: Box, b: Box): boolean {
  const shared = Math.min(a.y1, b.y1) - Math.max(a.y0, b.y0)
  return a.x0 < b.x1 && b.x0 < a.x1 && shared * 2 > Math.min(tall(a), tall(b))
}

/** A line that is close below another, and about as tall, carries on its phrase. */
function wrapsTo(above: Box, below: Box): boolean {
  const [shorter, taller] = [Math.min(tall(above), tall(below)), Math.max(tall(above), tall(below))]
  const close = below.y0 - above.y1 < taller * 0.8
  return above.x0 < below.x1 && below.x0 < above.x1 && close && taller < shorter * 1.7
}

/** The phrases in several readings of one picture, from the top down. Where two overlap, the fuller one stays. */
export function mergeLines(lines: ReadLine[]): string[] {
  const fullestFirst = lines
    .map((line) => ({ bbox: line.bbox, text: textOf(line) }))
    .filter(({ text }) => text)
    .sort((a, b) => letters(b.text) - letters(a.text))
  const kept: typeof fullestFirst = []
  for (const line of fullestFirst) if (!kept.some(({ bbox }) => overlap(bbox, line.bbox))) kept.push(line)

  const phrases: typeof kept = []
  for (const { bbox, text } of kept.sort((a, b) => a.bbox.y0 - b.bbox.y0)) {
    const begun = phrases.findLast((phrase) => wrapsTo(phrase.bbox, bbox))
    if (begun) Object.assign(begun, { bbox, text: `${begun.text} ${text}` })
    else phrases.push({ bbox, text })
  }
  return phrases.map(({ text }) => text)
}

const wordsOf = (phrase: string): Set<string> => new Set(phrase.toLowerCase().match(/[\p{L}\p{N}]+/gu))

/** The phrases of successive frames. One that stays on screen, or grows word by word, is given once and whole. */
export function joinFrames(frames: string[][]): string[] {
  const within = (part: string, whole: string): boolean => wordsOf(part).isSubsetOf(wordsOf(whole))
  let joined: string[] = []
  for (const phrase of frames.flat()) {
    if (joined.some((each) => within(phrase, each))) continue
    const first = joined.findIndex((each) => within(each, phrase))
    joined = joined.filter((each) => !within(each, phrase))
    joined.splice(first === -1 ? joined.length : first, 0, phrase)
  }
  return joined
}

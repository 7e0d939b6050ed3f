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

function overlap(a: Box, b: Box): boolean {
  const shared = Math.min(a.y1, b.y1) - Math.max(a.y0, b.y0)
  return a.x0 < b.x1 && b.x0 < a.x1 && shared * 2 > Math.min(a.y1 - a.y0, b.y1 - b.y0)
}

/** The text of several readings of one picture, from the top down. Where two overlap, the fuller one stays. */
export function mergeLines(lines: ReadLine[]): string[] {
  const fullestFirst = lines
    .map((line) => ({ bbox: line.bbox, text: textOf(line) }))
    .filter(({ text }) => text)
    .sort((a, b) => letters(b.text) - letters(a.text))
  const kept: typeof fullestFirst = []
  for (const line of fullestFirst) if (!kept.some(({ bbox }) => overlap(bbox, line.bbox))) kept.push(line)
  return kept.sort((a, b) => a.bbox.y0 - b.bbox.y0).map(({ text }) => text)
}

/** The lines of successive frames. One that stays on screen, or grows word by word, is given once and whole. */
export function joinFrames(frames: string[][]): string[] {
  const plain = (line: string): string => ` ${line.toLowerCase().replace(/[^\p{L}\p{N} ]/gu, '')} `
  const joined: string[] = []
  for (const frame of frames) {
    const earlier = joined.map(plain)
    for (const line of frame) {
      if (earlier.some((each) => each.includes(plain(line)))) continue
      const grown = earlier.findIndex((each) => plain(line).startsWith(each))
      if (grown === -1) joined.push(line)
      else [joined[grown], earlier[grown]] = [line, plain(line)]
    }
  }
  return joined
}

import type { Box, Canvas } from './canvas'
import { fonts, type FontName, type Typeface } from './fonts'

export interface TextStyle {
  font: FontName
  /** The largest size; text shrinks until it fits its box. */
  size: number
  colour: string
  centred?: boolean
  top?: boolean
  /** The colour of a rounded plate behind each line, as captions have. */
  plate?: string
}

/** Where each character starts, in ems, followed by where the line ends. */
function offsets({ font, tracking }: Typeface, line: string): number[] {
  const glyphs = [...line].map((character) => font.charToGlyph(character))
  const starts = [0]
  glyphs.forEach((glyph, i) => {
    if (glyph.index === 0) throw new Error(`The font lacks a character of "${line}"`)
    const kerning = i + 1 < glyphs.length ? font.getKerningValue(glyph, glyphs[i + 1]) : 0
    starts.push(starts[i] + ((glyph.advanceWidth ?? 0) + kerning) / font.unitsPerEm + tracking)
  })
  return starts
}

function ems(face: Typeface, line: string): number {
  return offsets(face, line).at(-1) ?? 0
}

export function textWidth(words: string, font: FontName, size: number): number {
  return ems(fonts[font], words) * size
}

function wrap(face: Typeface, words: string, width: number): string[] {
  const lines: string[] = []
  for (const word of words.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && ems(face, longer) <= width) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}

/** The narrowest wrap with no more lines, so that no word is left alone on the last. */
function balance(face: Typeface, words: string, width: number): string[] {
  const count = wrap(face, words, width).length
  let narrow = width
  while (narrow > width / 2 && wrap(face, words, narrow * 0.96).length === count) narrow *= 0.96
  return wrap(face, words, narrow)
}

/** Draws outlines rather than SVG text, so the output does not depend on installed fonts. */
export function text(canvas: Canvas, words: string, area: Box, style: TextStyle): void {
  const face = fonts[style.font]
  const shown = (face.capitals ? words.toUpperCase() : words).replaceAll("'", '’')
  const leading = style.plate ? 1.38 : face.leading
  const height = (lines: string[]): number => (lines.length - 1) * leading + face.capHeight
  const fits = (size: number): boolean => {
    const lines = wrap(face, shown, area.w / size)
    return (height(lines) + 0.2) * size <= area.h && lines.every((line) => ems(face, line) * size <= area.w)
  }
  let size = style.size
  while (!fits(size)) size *= 0.97

  const lines = balance(face, shown, area.w / size)
  const top = area.y + (style.top ? 0 : (area.h - height(lines) * size) / 2)
  const outlines = lines.map((line, row) => {
    const starts = offsets(face, line)
    const width = starts[starts.length - 1] * size
    const x = area.x + (style.centred ? (area.w - width) / 2 : 0)
    const y = top + (face.capHeight + row * leading) * size
    if (style.plate) {
      const plate = { x: x - size * 0.4, y: y - size * 1.1, w: width + size * 0.8, h: size * 1.52 }
      canvas.rect(plate, style.plate, size * 0.26)
    }
    return [...line].map((c, i) =>
      face.font
        .charToGlyph(c)
        .getPath(x + starts[i] * size, y, size)
        .toPathData(2),
    )
  })
  canvas.shape(outlines.flat().join(''), style.colour)
  if (!canvas.words.includes(words)) canvas.words.push(words)
}

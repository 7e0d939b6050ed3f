import { createRequire } from 'node:module'
import opentype, { type Font } from 'opentype.js'

export interface Typeface {
  font: Font
  leading: number
  tracking: number
  /** As a share of the font size. */
  capHeight: number
  capitals: boolean
}

const require = createRequire(import.meta.url)

function load(family: string, style: string, leading: number, tracking = 0, capitals = false): Typeface {
  const font = opentype.loadSync(require.resolve(`@fontsource/${family}/files/${family}-latin-${style}.woff`))
  const capHeight = font.charToGlyph('H').getBoundingBox().y2 / font.unitsPerEm
  return { font, leading, tracking, capHeight, capitals }
}

export const fonts = {
  body: load('inter', '500-normal', 1.28, -0.01),
  strong: load('inter', '700-normal', 1.2, -0.015),
  grotesque: load('inter', '800-normal', 1.04, -0.04),
  round: load('poppins', '700-normal', 1.08, -0.03),
  poster: load('anton', '400-normal', 1.04, 0, true),
  serif: load('dm-serif-display', '400-normal', 1.04, -0.015),
  editorial: load('instrument-serif', '400-normal', 1, -0.02),
  italic: load('instrument-serif', '400-italic', 1.02, -0.01),
  marker: load('caveat-brush', '400-normal', 1),
} satisfies Record<string, Typeface>

export type FontName = keyof typeof fonts

import type { FontName } from './draw/fonts'
import type { PackShape } from './draw/packshot'
import type { PaletteName } from './draw/palettes'
import type { LayoutName } from './layouts'

/** A drawn container, with an emoji on its label and beside it. */
export interface Pack {
  shape: PackShape
  label: string
  colour: string
  garnish: string
}

/** A Fluent Emoji name, or a drawn container. */
export type Art = string | Pack

/** Each layout says what it makes of the extra lines. */
export type StillBrief = [layout: LayoutName, headline: string, ...lines: string[]]

export type ClipBrief = [hook: string, reveal: string, proof: string, close: string]

export interface Product {
  name: string
  art: Art
  pitch: string
  benefits: [string, string, string]
  stills: StillBrief[]
  clip?: ClipBrief
}

export interface Niche {
  niche: string
  brand: string
  description: string
  /** The first palette and the font are the lead brand's own. */
  palettes: PaletteName[]
  font: FontName
  hashtags: string[]
  advertised: Product[]
  otherProducts: string[]
}

export type Cta = 'SHOP_NOW' | 'LEARN_MORE' | 'GET_OFFER' | 'ORDER_NOW' | 'SIGN_UP'

export interface Cue {
  start: number
  end: number
  text: string
}

export interface Creative {
  picture: string
  video?: string
  width: number
  height: number
  duration?: number
  branded: boolean
  headline: string
  copy: string
  cta: Cta
  screenText: string
  transcript?: Cue[]
}

/** One entry of `niches` in creatives.json. */
export interface NicheEntry {
  niche: string
  brand: { id: string; name: string; description: string }
  products: string[]
  hashtags: string[]
  creatives: Creative[]
}

/** `ink` reads on `ground` and `tint`; `paper` reads on `deep`; `deep` reads on `pop` and `paper`. */
export interface Palette {
  ground: string
  tint: string
  ink: string
  deep: string
  pop: string
  paper: string
}

function light(ground: string, tint: string, deep: string, pop: string): Palette {
  return { ground, tint, ink: deep, deep, pop, paper: '#fffcf6' }
}

function dark(ground: string, tint: string, deep: string, pop: string): Palette {
  return { ground, tint, ink: '#fffcf6', deep, pop, paper: '#fffcf6' }
}

export const palettes = {
  cream: light('#f7eedf', '#ead5b5', '#3a2417', '#ffb566'),
  blush: light('#fde0dc', '#f8b9b4', '#5c1427', '#ffd66b'),
  sage: light('#e0ead6', '#b9d0a8', '#1b3a28', '#f4e27a'),
  sky: light('#d7ecfb', '#a6d2f5', '#0f2c54', '#ffdc5e'),
  butter: light('#ffe680', '#ffcf40', '#2b2008', '#ffa48a'),
  lilac: light('#e8defc', '#cbb8f7', '#2c1663', '#dcfa6e'),
  peach: light('#ffd9b8', '#ffb686', '#4d1c0b', '#fff09a'),
  mint: light('#cdf4e4', '#93e2c4', '#093b35', '#ffc2ce'),
  stone: light('#efeeea', '#d9d6cd', '#17171a', '#d9f95c'),
  lime: light('#dcf763', '#bde23a', '#14210b', '#ffffff'),
  forest: dark('#16402f', '#2c6a4d', '#0c271c', '#e6f58a'),
  cobalt: dark('#1c3fd6', '#4a6cf5', '#0b1a63', '#ffe14d'),
  tomato: dark('#d5361f', '#ea5f3c', '#4a0f07', '#ffe9a8'),
  wine: dark('#551428', '#86304a', '#320a17', '#f9cfae'),
  night: dark('#131524', '#363c66', '#0a0b14', '#7df5cf'),
  violet: dark('#5426c9', '#8259ee', '#220d5c', '#ffd1ef'),
  clay: dark('#a34a2a', '#c26c46', '#3f190b', '#ffe3b8'),
  teal: dark('#08616b', '#1c8a93', '#042f35', '#ffd98a'),
} satisfies Record<string, Palette>

export type PaletteName = keyof typeof palettes

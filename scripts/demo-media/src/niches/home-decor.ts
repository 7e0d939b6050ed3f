import type { Niche } from '../brief'

export const homeDecor: Niche = {
  niche: 'Home Decor',
  brand: 'Emberlane',
  description: 'Candles, prints and objects that make a room yours.',
  palettes: ['cream', 'forest', 'blush', 'sage', 'night'],
  font: 'serif',
  hashtags: ['homedecor', 'cozyhome', 'gallerywall', 'shelfie', 'renterfriendly'],
  advertised: [
    {
      name: 'Autumn Candle',
      art: { shape: 'jar', label: 'Maple & Smoke', colour: '#b4622a', garnish: 'maple-leaf' },
      pitch:
        'Maple, cedar and a little woodsmoke, poured in small batches. It fills the room without taking it over.',
      benefits: ['70-hour burn', 'Coconut wax', 'Reusable jar'],
      stills: [
        ['editorial', 'October, whenever you want it'],
        ['chat', 'why does your place smell SO good', "it's this candle. I own five"],
        ['offer', 'Cozy season starts now', 'Buy 2 get 1', 'COZY'],
      ],
      clip: [
        'How to make home smell expensive',
        'Maple, cedar and a little smoke',
        'It burns clean for seventy hours',
        'Light one tonight',
      ],
    },
    {
      name: 'Framed Art Print',
      art: 'framed-picture',
      pitch:
        'Museum-quality prints arrive framed and ready to hang. The mounts peel off clean when you move.',
      benefits: ['No nails needed', 'Solid oak frame', 'Arrives ready'],
      stills: [
        ['hero', 'Blank walls, solved'],
        ['beforeAfter', 'Make the rental feel like yours', 'Landlord beige', 'Gallery wall'],
        ['banner', 'Real art, without the gallery'],
      ],
      clip: [
        'Renters, this one is for you',
        'Framed art that needs no nails',
        'Up in a minute, off without a mark',
        'Build your gallery wall',
      ],
    },
    {
      name: 'Terracotta Vase',
      art: 'amphora',
      pitch: 'Thrown and painted one at a time, so no two match. It looks finished with flowers or without.',
      benefits: ['One of a kind', 'Watertight glaze', 'Gift boxed'],
      stills: [
        ['review', 'Everyone thinks I found it in Greece.'],
        ['bundle', 'The instant shelf refresh', 'Save 25%'],
      ],
    },
  ],
  otherProducts: [
    'Scalloped Wall Mirror',
    'Linen Cushion Cover',
    'Washable Wool Rug',
    'Mantel Clock',
    'Mushroom Table Lamp',
    'Waffle Throw Blanket',
    'Reed Diffuser',
  ],
}

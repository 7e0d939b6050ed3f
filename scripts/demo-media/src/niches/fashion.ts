import type { Niche } from '../brief'

export const fashion: Niche = {
  niche: 'Fashion',
  brand: 'Marlowe Row',
  description: 'Well-made wardrobe staples in small runs.',
  palettes: ['cream', 'wine', 'stone', 'sky', 'clay'],
  font: 'serif',
  hashtags: ['ootd', 'capsulewardrobe', 'slowfashion', 'quietluxury', 'fallstyle'],
  advertised: [
    {
      name: 'Everyday Trench',
      art: 'coat',
      pitch: 'Showerproof cotton, cut to fit over a thick sweater. It goes with everything you already own.',
      benefits: ['Showerproof', 'Six real pockets', 'Sizes XXS to 4X'],
      stills: [
        ['editorial', 'One coat. The next ten years.'],
        ['review', 'Three strangers asked about it on day one.'],
        ['offer', 'The mid-season edit', '40% off', 'LAYER40'],
      ],
      clip: [
        'One coat, five outfits, zero effort',
        'Throw it over absolutely anything',
        'And yes, the pockets are real',
        'Find your size',
      ],
    },
    {
      name: 'Cloud Knit Sneaker',
      art: 'running-shoe',
      pitch:
        'A knit upper and a springy sole that need no breaking in. When they get dirty, they go in the wash.',
      benefits: ['No break-in', 'Machine washable', 'Arch support'],
      stills: [
        ['poster', '20,000 steps. Zero blisters.'],
        ['search', 'cute shoes I can walk in all day'],
        ['benefits', 'The only pair you need to pack'],
      ],
      clip: [
        'I walked all of Lisbon in these',
        'Straight out of the box',
        'Then threw them in the wash',
        'Walk on clouds',
      ],
    },
    {
      name: 'Commuter Tote',
      art: 'handbag',
      pitch:
        'Full-grain leather with a padded laptop sleeve and a place for your keys. It stands up on its own.',
      benefits: ['Fits a 15-inch laptop', 'Full-grain leather', 'Zips shut'],
      stills: [
        ['hero', 'The bag with a waitlist is back'],
        ['chat', 'I need a link to that bag. now', 'it fits my laptop AND my lunch'],
      ],
    },
  ],
  otherProducts: [
    'Heavyweight Tee',
    'Straight-Leg Jeans',
    'Merino Crew Sweater',
    'Linen Camp Shirt',
    'Acetate Sunglasses',
    'Everyday Sock 5-Pack',
    'Wide-Leg Trousers',
  ],
}

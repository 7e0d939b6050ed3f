import type { Niche } from '../brief'

export const electronicsTech: Niche = {
  niche: 'Electronics & Tech',
  brand: 'Voltaro',
  description: 'Everyday electronics that last and can be repaired.',
  palettes: ['cobalt', 'stone', 'night', 'lime', 'peach'],
  font: 'grotesque',
  hashtags: ['techtok', 'desksetup', 'headphones', 'gadgets', 'everydaycarry'],
  advertised: [
    {
      name: 'Quiet One Headphones',
      art: 'headphone',
      pitch:
        'Adaptive noise canceling turns an open office into a library. Charge them once and forget where the cable is.',
      benefits: ['60-hour battery', 'Adaptive quiet', 'All-day comfort'],
      stills: [
        ['poster', 'Mute the whole world'],
        ['figure', 'of listening on a single charge', '60 hrs'],
        [
          'versus',
          'Half the price. Twice the battery.',
          '20-hour battery',
          'One fixed mode',
          'Pinch by lunch',
        ],
      ],
      clip: [
        'POV: the open office goes silent',
        'One tap and the noise is gone',
        'Charge them twice a month',
        'Hear it for yourself',
      ],
    },
    {
      name: 'Retro Pocket Camera',
      art: 'camera',
      pitch: 'No screen, no filters and no retakes. Shoot all night and see how it went in the morning.',
      benefits: ['Real film look', 'No screen', 'USB-C charging'],
      stills: [
        ['editorial', 'Photos that feel like memories'],
        ['chat', 'what filter is that??', "no filter. it's this tiny camera"],
        ['offer', 'The summer camera sale', '$40 off', 'SNAP40'],
      ],
      clip: [
        'I left my phone home all weekend',
        'And brought this little camera',
        'Every shot looks like film',
        'Shoot more, scroll less',
      ],
    },
    {
      name: 'Hybrid Smartwatch',
      art: 'watch',
      pitch:
        'Real hands on the outside, sleep and step tracking on the inside. It runs for a month between charges.',
      benefits: ['30-day battery', 'Tracks sleep', 'Swim-proof'],
      stills: [
        ['banner', 'Smart, without looking it'],
        ['callouts', 'A watch first. A tracker second.'],
      ],
    },
  ],
  otherProducts: [
    'Magnetic Power Bank',
    '65W Travel Charger',
    'Low-Profile Keyboard',
    'Pocket Speaker',
    'Braided USB-C Cable',
    'Aluminum Laptop Stand',
    'Wireless Earbuds',
  ],
}

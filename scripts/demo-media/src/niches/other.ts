import type { Niche } from '../brief'

export const other: Niche = {
  niche: 'Other',
  brand: 'Roamkit',
  description: 'Travel gear for people who never check a bag.',
  palettes: ['teal', 'peach', 'sky', 'butter', 'stone'],
  font: 'grotesque',
  hashtags: ['travelhacks', 'carryononly', 'packwithme', 'onebag', 'weekendtrip'],
  advertised: [
    {
      name: 'Expandable Carry-On',
      art: 'luggage',
      pitch:
        'It fits the overhead bin and two weeks of clothes. The wheels are silent, even on cobblestones.',
      benefits: ['Fits every overhead', 'Silent wheels', 'Lifetime warranty'],
      stills: [
        ['hero', 'Two weeks. One carry-on.'],
        ['beforeAfter', 'Skip baggage claim forever', '45 minutes at the belt', 'Already at the beach'],
        ['callouts', 'Overpackers, rejoice'],
      ],
      clip: [
        'Pack with me: 14 days, one bag',
        'It all compresses right down',
        'And still fits the overhead bin',
        'Never check a bag again',
      ],
    },
    {
      name: 'Underseat Backpack',
      art: 'backpack',
      pitch:
        'It opens flat like a suitcase and slides under the seat in front. Your laptop gets its own door.',
      benefits: ['Opens flat', 'Fits under the seat', 'Water resistant'],
      stills: [
        ['figure', 'in bag fees, on every single flight', '$0'],
        ['notes', 'Why this is my only travel bag'],
        ['offer', 'The long weekend sale', '25% off', 'AWAY25'],
      ],
      clip: [
        'Airlines hate this backpack',
        'It counts as a personal item',
        'And holds five days of clothes',
        'Fly without the fees',
      ],
    },
    {
      name: 'Stormproof Umbrella',
      art: 'umbrella',
      pitch: 'Tested in a wind tunnel at sixty miles an hour. If it ever flips, we replace it.',
      benefits: ["Won't flip", 'One-touch open', 'Dries in minutes'],
      stills: [
        ['poster', 'Do your worst, weather'],
        ['review', 'It outlasted a whole winter in Chicago.'],
      ],
    },
  ],
  otherProducts: [
    'Compression Packing Cubes',
    'Passport Wallet',
    'Memory Foam Neck Pillow',
    'Universal Adapter',
    'Hanging Toiletry Bag',
    'Luggage Scale',
    'Digital Gift Card',
  ],
}

import type { Niche } from '../brief'

export const homeGarden: Niche = {
  niche: 'Home & Garden',
  brand: 'Fernstead',
  description: 'Healthy plants and foolproof growing kits, delivered.',
  palettes: ['forest', 'sage', 'cream', 'peach', 'sky'],
  font: 'serif',
  hashtags: ['planttok', 'houseplants', 'growyourown', 'balconygarden', 'gardening'],
  advertised: [
    {
      name: 'Easy-Care Plant',
      art: 'potted-plant',
      pitch:
        'It arrives potted, healthy and happy in low light. If it dies in the first year, we send another.',
      benefits: ['1-year guarantee', 'Loves low light', 'Pet friendly'],
      stills: [
        ['hero', "The plant you can't kill"],
        ['search', 'plants that survive a dark apartment'],
        ['review', 'Eight months alive. A personal record.'],
      ],
      clip: [
        'I have killed eleven houseplants',
        'This one waters itself',
        "And it's guaranteed for a year",
        'Meet your plant match',
      ],
    },
    {
      name: 'Balcony Tomato Kit',
      art: 'tomato',
      pitch:
        'Seeds, soil and a grow bag that fits the smallest balcony. We text you when it is time to water.',
      benefits: ['No yard needed', 'Heirloom seeds', 'Watering reminders'],
      stills: [
        ['poster', 'Grow your own summer'],
        ['figure', 'from seed to your first ripe tomato', '60 days'],
        ['notes', 'Why I stopped buying tomatoes'],
      ],
      clip: [
        'No garden? No problem',
        'All you need is one sunny corner',
        'We text you when to water',
        'Start growing this week',
      ],
    },
    {
      name: 'Plant Food Mist',
      art: { shape: 'spray', label: 'Leaf Food', colour: '#5aa845', garnish: 'herb' },
      pitch:
        'Two sprays a week, with nothing to measure or mix. It is made from kelp and smells like nothing at all.',
      benefits: ['No mixing', 'Made from kelp', 'For every plant'],
      stills: [
        ['benefits', 'Your plants are hungry'],
        ['offer', 'The spring growing sale', '3 for 2', 'SPROUT'],
      ],
    },
  ],
  otherProducts: [
    'Self-Watering Planter',
    'Cedar Raised Bed',
    'Tulip Bulb Mix',
    'Bypass Pruners',
    'Countertop Herb Garden',
    'Expandable Hose',
    'Solar Path Lights',
  ],
}

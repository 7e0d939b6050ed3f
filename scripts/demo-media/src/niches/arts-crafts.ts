import type { Niche } from '../brief'

export const artsCrafts: Niche = {
  niche: 'Arts & Crafts',
  brand: 'Loopwell',
  description: 'Beginner-proof craft kits with everything in the box.',
  palettes: ['blush', 'teal', 'butter', 'lilac', 'cream'],
  font: 'round',
  hashtags: ['crochet', 'craftkit', 'makersgonnamake', 'watercolor', 'slowhobbies'],
  advertised: [
    {
      name: 'Beginner Crochet Kit',
      art: 'yarn',
      pitch:
        'The first stitches are done for you, and short videos cover the rest. Most people finish in a weekend.',
      benefits: ['Pre-started for you', 'Step-by-step videos', 'No-split yarn'],
      stills: [
        ['hero', 'Make something you can hold'],
        ['chat', 'wait you MADE that??', 'first try. took me one weekend'],
        ['beforeAfter', 'Give your thumbs a better job', '3 hours of scrolling', 'One finished scarf'],
      ],
      clip: [
        'I swapped scrolling for stitching',
        'This kit comes already started',
        'Every step has its own video',
        'Your first make awaits',
      ],
    },
    {
      name: 'Watercolor Travel Set',
      art: 'artist-palette',
      pitch:
        'Twelve rich pigments in a palette that fits your coat pocket. Just add water and a spare ten minutes.',
      benefits: ['Artist-grade color', 'Pocket-sized', 'Brush included'],
      stills: [
        ['editorial', 'Ten quiet minutes, in color'],
        ['review', "I hadn't painted since school. Now I can't stop."],
        ['offer', 'Stock up your studio', '25% off', 'PAINT25'],
      ],
      clip: [
        "Think you can't paint? Watch this",
        'Three colors and a little water',
        'It all fits in your pocket',
        'Paint something today',
      ],
    },
    {
      name: 'Visible Mending Kit',
      art: 'thread',
      pitch:
        'Turn worn knees and elbows into the best part of the outfit. Needles, thread and patterns included.',
      benefits: ['12 easy patterns', 'Organic cotton', 'No machine needed'],
      stills: [
        ['callouts', "Mend it. Don't end it."],
        ['bundle', 'Three hobbies, one box', 'Save $32'],
      ],
    },
  ],
  otherProducts: [
    'Merino Yarn Bundle',
    'Cold-Press Sketchbook',
    'Detail Brush Set',
    'Punch Needle Kit',
    'Air-Dry Clay Kit',
    'Brass Craft Scissors',
    'Linocut Starter Set',
  ],
}

import type { Niche } from '../brief'

export const petSupplies: Niche = {
  niche: 'Pet Supplies',
  brand: 'Wagbury',
  description: 'Real food and tough gear for dogs and cats.',
  palettes: ['peach', 'cobalt', 'mint', 'butter', 'sky'],
  font: 'round',
  hashtags: ['dogsoftiktok', 'dogmom', 'catlife', 'petcare', 'puppylove'],
  advertised: [
    {
      name: 'Air-Dried Dog Food',
      art: { shape: 'pouch', label: 'Real Chicken', colour: '#e8702a', garnish: 'poultry-leg' },
      pitch:
        'Chicken, pumpkin and nothing you need to look up. It scoops like kibble and disappears like steak.',
      benefits: ['Real meat first', 'No fillers', 'Vet formulated'],
      stills: [
        ['hero', 'Picky eater? Not anymore.'],
        ['versus', "What's really in the bowl?", 'Meat by-products', 'Corn and soy', 'Mystery flavoring'],
        ['offer', 'Their first bag is on sale', '50% off', 'GOODDOG'],
      ],
      clip: [
        'My dog ignored his bowl for years',
        'Then we switched to real chicken',
        'Now he reminds me about dinner',
        "Build your dog's plan",
      ],
    },
    {
      name: 'Tough Chew Bone',
      art: 'bone',
      pitch:
        'Made for dogs who finish a toy before you find the receipt. If yours destroys it, the next one is free.',
      benefits: ['For power chewers', 'Natural rubber', 'Free replacement'],
      stills: [
        ['poster', 'Go on. Try to wreck it.'],
        ['review', 'Six months in and the couch is finally safe.'],
        ['beforeAfter', 'Save your shoes', 'A new toy every week', 'Same bone since May'],
      ],
      clip: [
        'We gave this to 100 power chewers',
        "Ninety-eight couldn't dent it",
        'If yours can, we replace it',
        'Take the chew challenge',
      ],
    },
    {
      name: 'Fresh Cat Litter',
      art: { shape: 'pouch', label: 'Fresh Paws', colour: '#38a9a0', garnish: 'cat-face' },
      pitch: 'Plant-based granules clump hard and lock odor away. One light bag lasts a month.',
      benefits: ['Locks in odor', '99% dust free', 'Plant based'],
      stills: [
        ['benefits', "Guests won't know you have a cat"],
        ['chat', 'wait, you have THREE cats??', "and you can't smell one of them"],
      ],
    },
  ],
  otherProducts: [
    'Orthopedic Dog Bed',
    'No-Pull Harness',
    'Salmon Training Treats',
    'Slow Feeder Bowl',
    'Cat Water Fountain',
    'Deshedding Brush',
    'Waterproof Leash',
  ],
}

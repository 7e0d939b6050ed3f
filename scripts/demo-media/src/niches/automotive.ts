import type { Niche } from '../brief'

export const automotive: Niche = {
  niche: 'Automotive',
  brand: 'Glossline',
  description: 'Pro-grade car care for the home driveway.',
  palettes: ['night', 'lime', 'sky', 'tomato', 'stone'],
  font: 'poster',
  hashtags: ['cardetailing', 'ceramiccoating', 'cleancar', 'roadtrip', 'cartok'],
  advertised: [
    {
      name: 'Ceramic Spray',
      art: { shape: 'spray', label: 'Ceramic Shine', colour: '#1f8fe8', garnish: 'droplet' },
      pitch:
        'Spray it on, wipe it off and watch the rain slide away for six months. No buffer and no appointment.',
      benefits: ['6 months of shine', 'Repels water', 'Safe on all paint'],
      stills: [
        ['hero', 'Showroom shine in 15 minutes'],
        ['versus', 'Wax had a good run', 'Gone in 3 weeks', 'Hours of buffing', 'White residue'],
        ['review', 'My neighbor asked if I bought a new car.'],
      ],
      clip: [
        'Stop paying $200 for a detail',
        'Spray it on and wipe it off',
        'Rain just slides right off',
        'Shine for six months',
      ],
    },
    {
      name: 'All-Weather Floor Mats',
      art: 'sport-utility-vehicle',
      pitch:
        'Laser-measured for your exact model, with walls that trap mud, snow and coffee. Hose them off and drive on.',
      benefits: ['Exact fit', 'Hose clean', 'Lifetime warranty'],
      stills: [
        ['poster', 'Bring on the mud'],
        ['search', 'floor mats that survive kids and dogs'],
        ['banner', 'Built for the long way home'],
      ],
      clip: [
        "Your carpet won't survive this winter",
        'These mats fit edge to edge',
        'Mud rinses off in seconds',
        'Find your exact fit',
      ],
    },
    {
      name: 'Snow Foam Wash',
      art: { shape: 'jar', label: 'Snow Foam', colour: '#ef4d8b', garnish: 'bubbles' },
      pitch: 'Thick foam lifts grit before you touch the paint. One tub is good for forty washes.',
      benefits: ['No swirl marks', 'pH neutral', '40 washes a tub'],
      stills: [
        ['offer', 'Wash day just got cheaper', '30% off', 'FOAM30'],
        ['benefits', 'Let the foam do the scrubbing'],
      ],
    },
  ],
  otherProducts: [
    'Microfiber Towel 6-Pack',
    'Wheel Cleaner Gel',
    'Cordless Tire Inflator',
    '4K Dash Cam',
    'Leather Conditioner',
    'Portable Jump Starter',
    'Trunk Organizer',
  ],
}

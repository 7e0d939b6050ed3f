import type { Niche } from '../brief'

export const kitchen: Niche = {
  niche: 'Kitchen',
  brand: 'Copperleaf',
  description: 'Cookware and knives for people who cook every night.',
  palettes: ['cream', 'tomato', 'sage', 'butter', 'sky'],
  font: 'serif',
  hashtags: ['homecooking', 'cookware', 'kitchenessentials', 'weeknightdinner', 'onepanmeal'],
  advertised: [
    {
      name: 'Everyday Pan',
      art: 'cooking',
      pitch:
        'A ceramic surface so slick that eggs slide around without oil. It goes from stove to oven to table.',
      benefits: ['Nothing sticks', 'Oven safe to 550°F', 'Wipes clean'],
      stills: [
        ['hero', "The last pan you'll ever buy"],
        ['versus', 'Your old pan is flaking', 'Eggs weld on', 'Handle melts', 'Soaks overnight'],
        ['review', 'I cook eggs just to watch them slide.'],
      ],
      clip: [
        'Watch this egg. No oil, no butter',
        'It slides right off the pan',
        'Cleanup is a single wipe',
        'Cook on it for 100 days',
      ],
    },
    {
      name: "8-Inch Chef's Knife",
      art: 'kitchen-knife',
      pitch:
        'Sixty-seven layers of steel, balanced right where you grip. Send it back any time and we sharpen it free.',
      benefits: ['Razor sharp', '67-layer steel', 'Free sharpening'],
      stills: [
        ['poster', 'Tomatoes fear it'],
        ['callouts', 'One knife does it all'],
        ['bundle', 'The first real kitchen set', 'Save $85'],
      ],
      clip: [
        'Your knife is why you hate cooking',
        'This one glides through anything',
        'And we sharpen it for life',
        'Make the cut',
      ],
    },
    {
      name: 'Stovetop Stockpot',
      art: 'pot-of-food',
      pitch:
        "Five layers of steel spread the heat so nothing catches. Big enough for Sunday, and for Monday's lunch.",
      benefits: ['Even heat', 'Feeds eight', 'Induction ready'],
      stills: [
        ['offer', 'Soup season is here', '30% off', 'SIMMER'],
        ['notes', 'Why we stopped ordering takeout'],
      ],
    },
  ],
  otherProducts: [
    'Carbon Steel Wok',
    'Walnut Cutting Board',
    'Gooseneck Kettle',
    'Nesting Mixing Bowls',
    'Half Sheet Pan Duo',
    'Pepper Mill',
    'Linen Apron',
  ],
}

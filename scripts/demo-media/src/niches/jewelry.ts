import type { Niche } from '../brief'

export const jewelry: Niche = {
  niche: 'Jewelry',
  brand: 'Aurelle & Ash',
  description: 'Recycled fine jewelry made to be worn every day.',
  palettes: ['wine', 'blush', 'teal', 'cream', 'night'],
  font: 'serif',
  hashtags: ['everydayjewelry', 'ringstack', 'labgrown', 'giftsforher', 'jewelrytok'],
  advertised: [
    {
      name: 'Solitaire Ring',
      art: 'ring',
      pitch:
        'Recycled white gold and a lab-grown stone, priced without the showroom. Resizing is free for life.',
      benefits: ['Recycled gold', 'Free resizing', 'Lifetime care'],
      stills: [
        ['editorial', "Don't wait to be given one"],
        ['versus', 'Same sparkle. Honest price.', '10x markup', 'Resizing costs extra', 'Pushy showroom'],
        ['chat', 'excuse me WHO gave you that', 'me. I gave me that'],
      ],
      clip: [
        'I bought my own ring. No regrets',
        'Lab-grown and set in recycled gold',
        'I never take it off',
        'Find your forever piece',
      ],
    },
    {
      name: 'Birthstone Charm',
      art: 'gem-stone',
      pitch:
        'Pick a stone for each person you love and wear them all together. It arrives wrapped, with your note inside.',
      benefits: ['12 real gemstones', 'Gift wrapped', 'Free engraving'],
      stills: [
        ['hero', "A gift she'll never take off"],
        ['review', 'My mom cried. Then she ordered two more.'],
        ['offer', 'The gifting event', '20% off', 'GIFT20'],
      ],
      clip: [
        'The gift that made my mom cry',
        'One stone for each of us',
        'Wrapped, with a note inside',
        'Choose your stones',
      ],
    },
    {
      name: 'Slim Dress Watch',
      art: 'watch',
      pitch:
        'Seven millimeters thin, with a sapphire face that shrugs off keys. The straps swap without tools.',
      benefits: ['Sapphire glass', 'Just 7mm thin', 'Swappable straps'],
      stills: [
        ['banner', 'Quietly, always on time'],
        ['search', "anniversary gift that isn't flowers"],
      ],
    },
  ],
  otherProducts: [
    'Gold Huggie Hoops',
    'Paperclip Chain',
    'Initial Pendant',
    'Pearl Drop Earrings',
    'Tennis Bracelet',
    'Signet Ring',
    'Travel Jewelry Case',
  ],
}

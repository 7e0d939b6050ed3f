import type { Niche } from '../brief'

export const babyKids: Niche = {
  niche: 'Baby & Kids',
  brand: 'Nodlings',
  description: 'Soft, simple essentials for the first three years.',
  palettes: ['sky', 'cream', 'mint', 'blush', 'lilac'],
  font: 'round',
  hashtags: ['newparents', 'babysleep', 'babyregistry', 'toddlerlife', 'nursery'],
  advertised: [
    {
      name: 'Hush Bear',
      art: 'teddy-bear',
      pitch:
        'A soft heartbeat and gentle white noise start up whenever your little one stirs. The bear goes in the wash on Sunday.',
      benefits: ['Wakes when they do', 'Machine washable', '30-night trial'],
      stills: [
        ['hero', "Bedtime's new best friend"],
        ['beforeAfter', 'Get your evenings back', 'Up at 1, 3 and 5', 'Coffee, still hot'],
        ['review', "We bought a spare. We're not taking chances."],
      ],
      clip: [
        "It's 3 am and you're up again",
        'This bear hears them stir',
        'And hums until they settle',
        'Try it for 30 nights',
      ],
    },
    {
      name: 'Easy-Latch Bottle',
      art: 'baby-bottle',
      pitch: 'Three parts, one wide neck and no tiny straws to scrub. You can put it together in the dark.',
      benefits: ['Only 3 parts', 'Never leaks', 'Dishwasher safe'],
      stills: [
        ['callouts', 'Designed for one free hand'],
        ['notes', 'Registry things we really used'],
        ['bundle', 'The newborn starter set', 'Save 20%'],
      ],
      clip: [
        'Nobody warned me about the washing up',
        'This bottle has only three parts',
        'And it goes in the dishwasher',
        'Add it to your registry',
      ],
    },
    {
      name: 'Bedtime Balm',
      art: { shape: 'tube', label: 'Bedtime Balm', colour: '#a892ee', garnish: 'crescent-moon' },
      pitch:
        'Oat and shea melt in after the bath and leave nothing sticky. Seven ingredients, all of which you can pronounce.',
      benefits: ['Fragrance free', 'Oat and shea', 'Never greasy'],
      stills: [
        ['editorial', 'Soft from head to tiny toe'],
        ['chat', 'what do you use after bath time?', "this. we're on our fourth tube"],
      ],
    },
  ],
  otherProducts: [
    'Bamboo Sleep Sack',
    'Muslin Swaddle 3-Pack',
    'Silicone Bib Set',
    'Portable Sound Machine',
    'Hooded Bath Towel',
    'Organic Zip Sleeper',
    'Suction Plate',
  ],
}

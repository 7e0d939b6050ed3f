import type { Niche } from '../brief'

export const healthSupplements: Niche = {
  niche: 'Health & Supplements',
  brand: 'Vitabloom',
  description: 'Simple daily supplements with every dose on the label.',
  palettes: ['mint', 'forest', 'lilac', 'butter', 'blush'],
  font: 'grotesque',
  hashtags: ['wellnessroutine', 'dailygreens', 'hydration', 'morningroutine', 'sleepbetter'],
  advertised: [
    {
      name: 'Daily Greens',
      art: { shape: 'pouch', label: 'Daily Greens', colour: '#3c9a4c', garnish: 'leafy-green' },
      pitch:
        'One scoop holds thirty plants and tastes like green apple. Every batch is tested by an outside lab.',
      benefits: ['30 real plants', 'Tastes like apple', 'Third-party tested'],
      stills: [
        ['hero', "Greens that don't taste like lawn"],
        ['beforeAfter', 'Clear out the cabinet', 'Nine bottles a day', 'One scoop. Done.'],
        ['notes', 'The one habit that stuck this year'],
      ],
      clip: [
        'I replaced nine bottles with one scoop',
        'Shake it up with cold water',
        'It really does taste good',
        'Start your morning green',
      ],
    },
    {
      name: 'Wind-Down Gummies',
      art: { shape: 'jar', label: 'Wind Down', colour: '#5d4bc4', garnish: 'blueberries' },
      pitch:
        'Magnesium and chamomile in a blueberry chew. Two of them make a very good reason to close the laptop.',
      benefits: ['Melatonin free', 'No added sugar', 'Vegan'],
      stills: [
        ['editorial', 'The best part of going to bed'],
        ['review', 'My favorite step of the whole evening.'],
        ['offer', 'Subscribe and settle in', '35% off', 'REST35'],
      ],
      clip: [
        'My wind-down routine, in ten seconds',
        'Two blueberry gummies after dinner',
        'No melatonin and no added sugar',
        'Make tonight a slow one',
      ],
    },
    {
      name: 'Electrolyte Mix',
      art: { shape: 'can', label: 'Lemon Salt', colour: '#f5cf2e', garnish: 'lemon' },
      pitch:
        'Sodium, potassium and real lemon, with no sugar at all. Made for long runs and longer meetings.',
      benefits: ['Zero sugar', '1,000mg sodium', 'Real lemon'],
      stills: [
        ['callouts', 'Water, but it works harder'],
        ['versus', "Read your sports drink's label", '34g of sugar', 'Barely any salt', 'Neon dye'],
      ],
    },
  ],
  otherProducts: [
    'Magnesium Glycinate',
    'Vanilla Plant Protein',
    'Omega-3 Softgels',
    'Daily Probiotic',
    'Creatine Monohydrate',
    'Vitamin D3 Drops',
    'Steel Shaker Bottle',
  ],
}

import type { Niche } from '../brief'

export const furniture: Niche = {
  niche: 'Furniture',
  brand: 'Oakhollow',
  description: 'Solid furniture that ships flat and goes together without tools.',
  palettes: ['sage', 'clay', 'cream', 'sky', 'butter'],
  font: 'serif',
  hashtags: ['interiordesign', 'smallspaces', 'apartmentliving', 'sofagoals', 'homemakeover'],
  advertised: [
    {
      name: 'Modular Sofa',
      art: 'couch-and-lamp',
      pitch:
        'It arrives in boxes that fit any stairwell and clicks together in ten minutes. Every cover comes off for the wash.',
      benefits: ['Washable covers', 'No tools needed', '100-day trial'],
      stills: [
        ['banner', 'The sofa that moves when you do'],
        ['review', 'Two kids, one dog, red wine. Still looks new.'],
        ['offer', 'The living room event', '$300 off', 'SIT300'],
      ],
      clip: [
        'Fourth floor, no elevator, new sofa',
        'It clicks together in ten minutes',
        'And every cover is washable',
        'Order free swatches',
      ],
    },
    {
      name: 'Platform Bed',
      art: 'bed',
      pitch:
        'Interlocking joints mean no screws, no squeaks and no spare parts. Build it before the pizza arrives.',
      benefits: ['Never squeaks', 'Solid hardwood', '10-year warranty'],
      stills: [
        ['figure', 'from box to bed, without a single tool', '5 min'],
        ['versus', 'Retire the hex key', 'Creaks all night', 'Particleboard', '1-year warranty'],
        ['search', "bed frame that doesn't squeak"],
      ],
      clip: [
        'This bed has zero screws',
        'The pieces simply lock together',
        'Solid wood, totally silent',
        'Sleep on it for 100 nights',
      ],
    },
    {
      name: 'Walnut Dining Chair',
      art: 'chair',
      pitch:
        'A curved back that keeps people at the table long after dessert. Made from solid walnut and finished with oil.',
      benefits: ['Solid walnut', 'Curved for comfort', 'Ships assembled'],
      stills: [
        ['editorial', 'Made for very long dinners'],
        ['callouts', 'Good from every angle'],
      ],
    },
  ],
  otherProducts: [
    'Extendable Dining Table',
    'Oak Nightstand',
    'Boucle Lounge Chair',
    'Modular Bookshelf',
    'Standing Desk',
    'Storage Ottoman',
    'Entryway Bench',
  ],
}

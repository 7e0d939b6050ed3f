import type { Niche } from '../brief'

export const sportsOutdoors: Niche = {
  niche: 'Sports & Outdoors',
  brand: 'Ridgefox',
  description: 'Light, tough gear for weekends outside.',
  palettes: ['forest', 'butter', 'sky', 'clay', 'stone'],
  font: 'poster',
  hashtags: ['getoutside', 'hikingadventures', 'camplife', 'bikecommute', 'trailtested'],
  advertised: [
    {
      name: 'Two-Minute Tent',
      art: 'tent',
      pitch:
        "The poles are built in, so it is up before anyone can argue. Taped seams keep the night's rain outside.",
      benefits: ['Up in 2 minutes', 'Stormproof seams', 'Under 4 lb'],
      stills: [
        ['poster', 'Less setup. More sunset.'],
        ['figure', 'from trunk to fully pitched', '2 min'],
        ['review', 'It poured all night. We found out at breakfast.'],
      ],
      clip: [
        "Pitching a tent shouldn't end a relationship",
        'This one pops up in two minutes',
        'And stays dry in a downpour',
        'Sleep outside this weekend',
      ],
    },
    {
      name: 'Waterproof Trail Boot',
      art: 'hiking-boot',
      pitch: 'Sneaker comfort with a sole that grips wet rock. Wear them out of the box and up the mountain.',
      benefits: ['Fully waterproof', 'Grips wet rock', 'No break-in'],
      stills: [
        ['callouts', 'Mile twelve feels like mile one'],
        ['search', "hiking boots that don't give blisters"],
        ['offer', 'End of season, start of trail', '35% off', 'SUMMIT'],
      ],
      clip: [
        'Brand new boots, twelve-mile hike',
        'Straight through every creek',
        'Dry socks and no blisters',
        'Hit the trail',
      ],
    },
    {
      name: 'City Bike',
      art: 'bicycle',
      pitch: 'A belt drive means no grease and almost no upkeep. It arrives tuned and ready to ride.',
      benefits: ['No-grease belt', 'Built-in lights', 'Only 22 lb'],
      stills: [
        ['banner', 'Make the commute the good part'],
        ['beforeAfter', 'Take the fun way to work', '40 minutes in traffic', '15 minutes of fresh air'],
      ],
    },
  ],
  otherProducts: [
    'Down Sleeping Bag',
    'Carbon Trekking Poles',
    'Insulated Bottle',
    'Packable Rain Shell',
    'Rechargeable Headlamp',
    'Merino Trail Socks',
    'Folding Camp Chair',
  ],
}

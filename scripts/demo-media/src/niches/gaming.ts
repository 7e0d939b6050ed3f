import type { Niche } from '../brief'

export const gaming: Niche = {
  niche: 'Gaming',
  brand: 'Hexdrift',
  description: 'Controllers and gear for people who play every night.',
  palettes: ['lime', 'mint', 'lilac', 'sky', 'butter'],
  font: 'poster',
  hashtags: ['gamingsetup', 'controller', 'retrogaming', 'gamertok', 'battlestation'],
  advertised: [
    {
      name: 'Pro Controller',
      art: 'video-game',
      pitch:
        'Magnetic sticks never wear down, so your aim stays where you put it. Four back paddles remap on the fly.',
      benefits: ['Zero stick drift', '4 back paddles', '1 ms wireless'],
      stills: [
        ['poster', 'Stick drift is over'],
        ['versus', 'Stop buying a new one every year', 'Drifts in months', 'No paddles', 'Input lag'],
        ['chat', 'how are you suddenly good', 'new controller. it was never me'],
      ],
      clip: [
        "It's not your aim. It's stick drift",
        'Magnetic sticks never wear out',
        'Plus four paddles on the back',
        'Rank up tonight',
      ],
    },
    {
      name: 'Arcade Stick',
      art: 'joystick',
      pitch: 'Real arcade parts in a weighted case that stays on your lap. Plug it into anything and play.',
      benefits: ['Arcade-grade parts', 'Plug and play', 'Easy to mod'],
      stills: [
        ['hero', 'Bring the arcade home'],
        ['offer', 'Player two plays for less', '2 for $99', 'COOP'],
        ['review', "I'm twelve again, with unlimited quarters."],
      ],
      clip: [
        'Remember Saturdays at the arcade?',
        'Same click, same snap',
        'No quarters required',
        'Press start',
      ],
    },
    {
      name: 'Wireless Headset',
      art: 'headphone',
      pitch:
        'Spatial audio tells you which stair they are on. The mic keeps your voice and drops your keyboard.',
      benefits: ['Spatial audio', 'Studio-clear mic', '50-hour battery'],
      stills: [
        ['benefits', 'Hear them before they see you'],
        ['bundle', 'The full loadout', 'Save $60'],
      ],
    },
  ],
  otherProducts: [
    'XL Desk Mat',
    'Ultralight Mouse',
    '60% Mechanical Keyboard',
    'Charging Dock',
    'Thumb Grip Set',
    'RGB Light Bars',
    'Handheld Carry Case',
  ],
}

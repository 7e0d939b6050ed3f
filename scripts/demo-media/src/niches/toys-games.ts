import type { Niche } from '../brief'

export const toysGames: Niche = {
  niche: 'Toys & Games',
  brand: 'Tinkertrove',
  description: 'Screen-free toys that kids come back to.',
  palettes: ['cobalt', 'butter', 'mint', 'blush', 'lilac'],
  font: 'round',
  hashtags: ['screenfree', 'stemtoys', 'familygamenight', 'learningthroughplay', 'giftsforkids'],
  advertised: [
    {
      name: 'Coding Robot Kit',
      art: 'robot',
      pitch:
        'Kids snap it together, then teach it to dance with picture cards. No app, no screen and no help needed.',
      benefits: ['No screen needed', 'Ages 5 to 10', '20 ways to build'],
      stills: [
        ['hero', "They'll forget the tablet exists"],
        ['beforeAfter', 'Rainy Saturday, sorted', "I'm booored", 'Two hours of quiet'],
        ['bundle', 'Birthday gifts, handled', 'Save 30%'],
      ],
      clip: [
        "My kid hasn't asked for the tablet",
        "She's busy building this robot",
        'And learning to code with cards',
        'Give them a real project',
      ],
    },
    {
      name: 'Backyard Rocket Lab',
      art: 'rocket',
      pitch:
        'Jump on the pad and send it two hundred feet up. Change the fins, guess what happens and launch again.',
      benefits: ['Flies 200 feet', 'No batteries', 'Soft foam tips'],
      stills: [
        ['poster', '3, 2, 1, go outside'],
        ['notes', 'Why this gift won the party'],
        ['offer', 'The big toy drop', '2 for 1', 'LIFTOFF'],
      ],
      clip: [
        'The toy that gets them outside',
        'One stomp sends it 200 feet up',
        'No batteries, ever',
        'Ready for liftoff?',
      ],
    },
    {
      name: 'Family Dice Game',
      art: 'game-die',
      pitch:
        'Learn it in a minute and play it in fifteen. Grandparents and seven-year-olds have the same odds.',
      benefits: ['Learn in 1 minute', '2 to 8 players', 'Travel sized'],
      stills: [
        ['review', "We said one round. It's now 1 am."],
        ['chat', 'bring that dice game on friday', 'only if you promise not to cry again'],
      ],
    },
  ],
  otherProducts: [
    'Magnetic Tile Set',
    'Wooden Train Set',
    '1,000-Piece Puzzle',
    'Rainbow Kite',
    'Dinosaur Dig Kit',
    'Marble Run',
    'Story Card Deck',
  ],
}

import type { Niche } from '../brief'

export const foodDrink: Niche = {
  niche: 'Food & Drink',
  brand: 'Fizzwick',
  description: 'Bright drinks and pantry staples made from real ingredients.',
  palettes: ['butter', 'tomato', 'peach', 'mint', 'forest'],
  font: 'round',
  hashtags: ['foodtok', 'sodaswap', 'coffeelover', 'chilicrisp', 'snackideas'],
  advertised: [
    {
      name: 'Peach Soda',
      art: { shape: 'can', label: 'Peach Fizz', colour: '#ff8a5c', garnish: 'peach' },
      pitch:
        'Real fruit, big bubbles and only three grams of sugar. It tastes like the soda you grew up with.',
      benefits: ['Only 3g sugar', 'Real fruit juice', '35 calories'],
      stills: [
        ['hero', 'Soda grew up'],
        ['versus', 'Break up with your old soda', '39g of sugar', 'Fake flavor', '150 calories'],
        ['offer', 'Fill the fridge for less', '20% off', 'FIZZ20'],
      ],
      clip: [
        'My 3 pm soda habit had to go',
        'Then I cracked open this one',
        'Real peach and hardly any sugar',
        'Try the variety pack',
      ],
    },
    {
      name: 'Chili Crisp',
      art: { shape: 'jar', label: 'Chili Crisp', colour: '#c22a1c', garnish: 'hot-pepper' },
      pitch:
        'Crunchy garlic, toasted chili and just enough heat. Spoon it on eggs, noodles or vanilla ice cream.',
      benefits: ['Extra crunchy', 'Small batch', 'Good on anything'],
      stills: [
        ['poster', 'Put it on everything'],
        ['review', 'I finished the jar in four days. Send help.'],
        ['beforeAfter', 'One spoonful fixes dinner', 'Sad desk noodles', 'Best lunch all week'],
      ],
      clip: [
        'Your eggs are begging for this',
        'One spoon of crunchy chili',
        'Made in small batches every week',
        'Grab a jar or three',
      ],
    },
    {
      name: 'Morning Roast',
      art: { shape: 'pouch', label: 'Morning Roast', colour: '#2f7a5b', garnish: 'hot-beverage' },
      pitch:
        'Roasted on Monday and at your door by Thursday. Notes of cocoa, toffee and getting things done.',
      benefits: ['Roasted to order', 'Direct trade', 'Pause anytime'],
      stills: [
        ['editorial', 'A reason to be a morning person'],
        ['figure', 'a cup for coffee-shop coffee at home', '62¢'],
      ],
    },
  ],
  otherProducts: [
    'Lemon Ginger Soda',
    'Variety 12-Pack',
    'Cold Brew Concentrate',
    'Ceremonial Matcha',
    'Hot Honey',
    'Sea Salt Granola',
    'Smoky Taco Sauce',
  ],
}

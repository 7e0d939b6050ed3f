import type { Niche } from '../brief'

export const beautySkincare: Niche = {
  niche: 'Beauty & Skincare',
  brand: 'Dewmere',
  description: 'Short-list skincare that does more with three steps.',
  palettes: ['peach', 'wine', 'blush', 'sage', 'lilac'],
  font: 'serif',
  hashtags: ['skincareroutine', 'glowyskin', 'vitaminc', 'spf', 'skinbarrier'],
  advertised: [
    {
      name: 'Vitamin C Serum',
      art: { shape: 'dropper', label: 'Glow Drops', colour: '#f58a1f', garnish: 'tangerine' },
      pitch:
        'Stable vitamin C in a light serum that sinks in before your coffee is ready. Three drops every morning.',
      benefits: ['15% vitamin C', 'Never sticky', 'Fragrance free'],
      stills: [
        ['hero', 'Eight hours of sleep, bottled'],
        ['review', "I've stopped wearing foundation. That's the review."],
        ['figure', 'saw brighter skin in four weeks', '93%'],
      ],
      clip: [
        'I quit my ten-step routine',
        "Now it's three drops each morning",
        'It sinks in within seconds',
        'Get your glow back',
      ],
    },
    {
      name: 'Invisible SPF 50',
      art: { shape: 'tube', label: 'Daily SPF 50', colour: '#ffc83a', garnish: 'sun' },
      pitch:
        'It goes on clear on every skin tone and sits beautifully under makeup. You will forget you have it on.',
      benefits: ['No white cast', 'Wears like primer', "Won't sting eyes"],
      stills: [
        ['callouts', 'Sunscreen for sunscreen haters'],
        ['versus', 'Not all SPF is equal', 'Chalky finish', 'Pills under makeup', 'Stings your eyes'],
        ['chat', 'ok your skin?? what changed', 'honestly just wearing this every day'],
      ],
      clip: [
        'Still skipping sunscreen? Same, until this',
        'It goes on completely clear',
        'And makeup sits right on top',
        'Wear it every day',
      ],
    },
    {
      name: 'Barrier Cream',
      art: { shape: 'jar', label: 'Barrier Cream', colour: '#f2a0b4', garnish: 'cherry-blossom' },
      pitch:
        'Ceramides and squalane comfort tight, dry skin overnight. Rich enough for January and light enough for June.',
      benefits: ['5 ceramides', '48-hour moisture', 'Refillable jar'],
      stills: [
        ['editorial', 'Winter is no match for this'],
        ['bundle', 'Your whole routine in three steps', 'Save $28'],
      ],
    },
  ],
  otherProducts: [
    'Cloud Gel Cleanser',
    'Overnight Lip Mask',
    'Peptide Eye Cream',
    'Rosewater Mist',
    'Gentle Retinal Serum',
    'Cream Blush Stick',
    'Travel Minis Set',
  ],
}

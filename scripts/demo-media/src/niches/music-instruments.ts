import type { Niche } from '../brief'

export const musicInstruments: Niche = {
  niche: 'Music & Instruments',
  brand: 'Fretwise',
  description: 'Instruments that arrive set up, with lessons included.',
  palettes: ['butter', 'night', 'violet', 'peach', 'lilac'],
  font: 'poster',
  hashtags: ['learnguitar', 'musiciansoftiktok', 'homestudio', 'pianopractice', 'geartalk'],
  advertised: [
    {
      name: 'Starter Electric Guitar',
      art: 'guitar',
      pitch:
        'It arrives set up and in tune, with light strings that go easy on new fingers. Ninety days of lessons are included.',
      benefits: ['Set up to play', 'Lessons included', 'Easy on fingers'],
      stills: [
        ['poster', 'Play your first song tonight'],
        ['review', 'Started at 47. First open mic at 48.'],
        ['offer', 'Turn it up for less', '$100 off', 'LOUD100'],
      ],
      clip: [
        "You're not too old to learn guitar",
        'Three chords, hundreds of songs',
        'Lessons come in the box',
        'Start playing tonight',
      ],
    },
    {
      name: 'Light-Up Keyboard',
      art: 'musical-keyboard',
      pitch:
        'The keys light up to show you what comes next and wait until you find it. Plug in headphones and practice at midnight.',
      benefits: ['Keys light the way', '1,000+ songs', 'Silent practice'],
      stills: [
        ['figure', 'to play a song with both hands', '7 days'],
        ['search', 'learn piano without reading music'],
        ['editorial', 'The piano you always meant to learn'],
      ],
      clip: [
        "I can't read music. Listen anyway",
        'You just follow the lights',
        'It waits until you get it right',
        'Pick your first song',
      ],
    },
    {
      name: 'USB Studio Mic',
      art: 'studio-microphone',
      pitch: 'One cable gives you warm, close vocals in an untreated room. No interface and no drivers.',
      benefits: ['Plug and record', 'Cuts room echo', 'All-metal build'],
      stills: [
        ['banner', 'Bedroom in. Studio out.'],
        ['benefits', 'Sound like you got signed'],
      ],
    },
  ],
  otherProducts: [
    'Concert Ukulele',
    'Mini Practice Amp',
    'Clip-On Tuner',
    'Coated Strings 3-Pack',
    'Quiet Drum Pad',
    'Analog Delay Pedal',
    'Padded Gig Bag',
  ],
}

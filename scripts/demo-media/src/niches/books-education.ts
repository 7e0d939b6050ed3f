import type { Niche } from '../brief'

export const booksEducation: Niche = {
  niche: 'Books & Education',
  brand: 'Pagewren',
  description: 'Books and short courses for curious, busy people.',
  palettes: ['forest', 'cream', 'butter', 'sky', 'tomato'],
  font: 'serif',
  hashtags: ['booktok', 'currentlyreading', 'bookclub', 'learnsomething', 'studytips'],
  advertised: [
    {
      name: 'Monthly Book Box',
      art: 'books',
      pitch:
        'Tell us three books you loved and we send the fourth. Skip any month, and swap anything you have read.',
      benefits: ['Picked for you', 'Skip any month', 'New hardcovers'],
      stills: [
        ['editorial', 'Your next favorite is in the mail'],
        ['beforeAfter', 'Be a reader again', '2 books a year', '2 books a month'],
        ['offer', 'Start a new chapter', 'First box $5', 'CHAPTER1'],
      ],
      clip: [
        'When did you last finish a book?',
        "We pick one you can't put down",
        'A new story every month',
        'Get your first box',
      ],
    },
    {
      name: 'Language Sprint',
      art: 'globe-showing-americas',
      pitch:
        'Ten-minute lessons built around real conversations. Order dinner with confidence by the time you land.',
      benefits: ['10 minutes a day', 'Real conversations', '14 languages'],
      stills: [
        ['figure', 'a day to your first real conversation', '10 min'],
        ['search', 'learn italian before my trip in june'],
        ['banner', 'Speak from the very first lesson'],
      ],
      clip: [
        "A 400-day streak and still can't talk?",
        'Here you speak from day one',
        'Ten minutes is all it takes',
        'Try a lesson free',
      ],
    },
    {
      name: 'One-Page Planner',
      art: 'notebook',
      pitch: 'One page a day, three priorities and no guilt about skipped dates. The paper takes any pen.',
      benefits: ['Undated pages', 'Lies flat', 'No-bleed paper'],
      stills: [
        ['review', "The first planner I've used past February."],
        ['notes', 'How I finally got organized'],
      ],
    },
  ],
  otherProducts: [
    'Speed Reading Course',
    'Phonics Flash Cards',
    'Illustrated World Atlas',
    'Rechargeable Book Light',
    'Mystery Box Set',
    'Math Puzzle Workbook',
    'Creative Writing Class',
  ],
}

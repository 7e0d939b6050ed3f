import { expect, test } from 'vitest'
import { completeTag } from '@renderer/features/organise/tags/complete'

test('the tag itself comes first, then those that begin with it, with or without accents', () => {
  const tags = ['Best café', 'Cafés', 'Tea', 'cafe', '50% off', '%']
  expect(completeTag('Cafe', tags)).toEqual(['cafe', 'Cafés', 'Best café'])
  expect(completeTag('%', tags)).toEqual(['%', '50% off'])
})

test('a tag that differs by a sign is not offered for it', () => {
  expect(completeTag('C++', ['Carousel', 'C++ course'])).toEqual(['C++ course'])
})

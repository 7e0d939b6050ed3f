import { expect, test } from 'vitest'
import { adviceOn } from '@renderer/features/export/missing'

test('a result offers downloads only while they would help', () => {
  const [ad, link] = ['meta:1', 'url:https://shop.example/']
  expect(adviceOn([ad, link], [ad]).next).toBe('download')
  expect(adviceOn([ad, link], undefined).next).toBe('download')
  expect(adviceOn([ad, link], []).next).toBe('export')
  expect(adviceOn([link], [])).toEqual({ text: '1 saved link has no file to export.' })
})

import { expect, test } from 'vitest'
import { stepFrom } from '@renderer/components/player/frames'

test('stepping visits each frame of an uneven video once, in both directions, and stops at its ends', () => {
  const times = [-0.01, 1 / 30, 2 / 30, 1.5, 1.504, 9]
  let time = 0
  const step = (by) => {
    const next = stepFrom(times, time, by)
    time = Math.floor(next.time * 1e6) / 1e6
    return next.frame
  }
  expect([1, 1, 1, 1, 1, 1].map(step)).toEqual([1, 2, 3, 4, 5, 5])
  expect([-1, -1, -1, -1, -1, -1].map(step)).toEqual([4, 3, 2, 1, 0, 0])
  expect(stepFrom(times, 5, -1).frame).toBe(3)
})

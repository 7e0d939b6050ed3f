import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Rectangle } from 'electron'
import type { Theme } from '@contract/operations/session'

/** What the first frame needs. It has a plain file of its own, because the settings store is slow to load. */
export interface Appearance {
  theme: Theme
  maximized: boolean
  bounds?: Rectangle
}

export const smallestWindow = { width: 1024, height: 640 }
const firstWindow = { width: 1440, height: 900 }

const fileIn = (profile: string): string => join(profile, 'window.json')

export function readAppearance(profile: string): Appearance {
  try {
    const { theme, maximized, bounds } = JSON.parse(
      readFileSync(fileIn(profile), 'utf8'),
    ) as Partial<Appearance>
    const whole = [bounds?.x, bounds?.y, bounds?.width, bounds?.height].every(Number.isInteger)
    return {
      theme: theme === 'light' || theme === 'dark' ? theme : 'system',
      maximized: maximized === true,
      bounds: whole ? bounds : undefined,
    }
  } catch {
    return { theme: 'system', maximized: false }
  }
}

export function saveAppearance(profile: string, appearance: Appearance): void {
  try {
    writeFileSync(fileIn(profile), JSON.stringify(appearance))
  } catch (error) {
    // A full disk must not keep the window from closing.
    console.warn(error)
  }
}

function overlap(one: Rectangle, other: Rectangle): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x)
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** Puts the window wholly on the screen that held most of it, or in the middle of the main one if that has gone. */
export function placeWindow(saved: Rectangle | undefined, screens: Rectangle[], main: Rectangle): Rectangle {
  const held =
    saved &&
    screens
      .filter((area) => overlap(area, saved) > 0)
      .sort((one, other) => overlap(other, saved) - overlap(one, saved))[0]
  const area = held ?? main

  const fit = (start: 'x' | 'y', extent: 'width' | 'height'): [number, number] => {
    const size = Math.max(smallestWindow[extent], Math.min((saved ?? firstWindow)[extent], area[extent]))
    const room = Math.max(0, area[extent] - size)
    const offset = held ? Math.min(Math.max(saved[start] - area[start], 0), room) : Math.round(room / 2)
    return [area[start] + offset, size]
  }
  const [[x, width], [y, height]] = [fit('x', 'width'), fit('y', 'height')]
  return { x, y, width, height }
}

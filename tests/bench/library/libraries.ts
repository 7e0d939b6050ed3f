// The benchmark's libraries, each with a profile that has read it. They are built once, under swipekeep-bench in the
// system's temporary folder. Delete that to time the rebuild again.
import { existsSync } from 'node:fs'
import { cp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, type Running } from '../../support/app'
import { corpusToday, type CorpusAd } from '../corpus'
import { growCorpusLibrary, writeCorpusLibrary } from '../corpus-library'

export const goalSize = 100_000
/** The goal's library with more ads added, by which time 70,000 were kept on one day in one folder. */
export const crowdedSize = 120_000
export const crowdedFolder = 'folder-39'
export const chosen = { tag: 'Chosen', count: 10_000 }

const day = 86_400_000

export const homeOf = (name: number | string) => join(tmpdir(), 'swipekeep-bench', String(name))

export const expectCount = (page: Page, count: number, timeout?: number) =>
  expect(page.locator('.view-header h1 + span')).toHaveText(`${count.toLocaleString('en-US')} ads`, {
    timeout,
  })

/** Seven ads in twelve came in one bulk download. */
function alter(entry: CorpusAd, n: number) {
  entry.folders = entry.folders.filter((folder) => folder !== crowdedFolder)
  if (n % 12 < 7) {
    entry.keptAt = corpusToday + (entry.keptAt % day)
    entry.folders.push(crowdedFolder)
  }
  if (n < chosen.count) entry.tags.push(chosen.tag)
}

export async function prepare(size: number, launch: (options: { home: string }) => Promise<Running>) {
  const home = homeOf(size)
  if (existsSync(join(home, 'built'))) return
  await rm(home, { recursive: true, force: true })
  const known = size === crowdedSize ? goalSize : 0
  if (known) {
    await prepare(known, launch)
    await cp(homeOf(known), home, { recursive: true, filter: (path) => !path.endsWith('built') })
    await growCorpusLibrary(home, known, size, alter)
  } else await writeCorpusLibrary(home, size, alter)

  const began = Date.now()
  const since = () => `${((Date.now() - began) / 1000).toFixed(1)} s`
  const timeout = 1_200_000
  const { page, quit } = await launch({ home })
  await page.locator('[data-ad] .headline').first().waitFor({ timeout })
  const usable = since()
  await expectCount(page, size, timeout)
  console.log(`${size - known} ads from the journal alone: first cards in ${usable}, all in ${since()}`)
  // The first look for missing files reads the whole library, and later ones go on from it.
  await page.waitForTimeout(size / 30)
  await quit()
  await writeFile(join(home, 'built'), '')
}

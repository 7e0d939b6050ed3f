import { hash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, type Locator, type Page } from '@playwright/test'
import { eventChannel } from '@contract/bridge'
import { fileKey } from '@contract/tables/library'
import type { TrueAd } from '../../src-main/sandbox/catalogue/truth'
import type { Running } from './app'
import { rowsOnDisk } from './organising'
import type { Controls } from './sandbox'

/** Every file below a folder of the library, unfinished ones too. */
export async function libraryFiles(home: string, folder: 'media' | '.staging'): Promise<string[]> {
  const found = await readdir(join(home, 'library', folder), { recursive: true, withFileTypes: true }).catch(
    () => [],
  )
  return found.filter((item) => item.isFile()).map((item) => join(item.parentPath, item.name))
}

/** The library holds the pictures and videos of these ads, each once, byte for byte and as its own, and no others. */
export async function expectCreatives(home: string, sandbox: Controls, ads: TrueAd[]): Promise<void> {
  const served = new Map(
    ads.flatMap((ad) =>
      (['picture', 'video'] as const).flatMap((role) =>
        ad[role]
          ? [[fileKey(ad.key, role), hash('sha256', sandbox.bytesOf({ key: ad.key, rendition: ad[role] }))]]
          : [],
      ),
    ),
  )
  const paths = (await libraryFiles(home, 'media')).filter((path) => !path.endsWith('.json'))
  const onDisk = new Map(
    await Promise.all(paths.map(async (path) => [path, hash('sha256', await readFile(path))] as const)),
  )
  expect([...onDisk.values()].toSorted()).toEqual([...new Set(served.values())].toSorted())

  const rows = await rowsOnDisk(home, 'files')
  const creatives = rows.filter(({ role }) => role !== 'transcript')
  expect(new Map(creatives.map(({ key, path }) => [key, onDisk.get(join(home, 'library', path))]))).toEqual(
    served,
  )
}

export async function goTo(page: Page, place: string): Promise<void> {
  await page.getByRole('link', { name: place, exact: true }).click()
}

export const rowOf = (page: Page, name: string) => page.getByRole('region', { name, exact: true })

export const press = (within: Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click()

/** Sends the tick that main's clock would send within a few seconds. */
export function tick({ app }: Running): Promise<void> {
  return app.evaluate(
    ({ BrowserWindow }, channel) =>
      BrowserWindow.getAllWindows()[0]!.webContents.send(channel, 'clock.ticked', Date.now()),
    eventChannel,
  )
}

/** Opens the plan for all the results that Explore shows. */
export async function planAllResults(page: Page) {
  await page.locator('[data-ad]').first().waitFor()
  await press(page.getByRole('main'), 'Download all')
  const dialog = page.getByRole('dialog', { name: 'Download' })
  const start = dialog.getByRole('button', { name: 'Download', exact: true })
  await expect(start).toBeEnabled()
  return { dialog, start }
}

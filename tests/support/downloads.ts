import { hash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, type Locator, type Page } from '@playwright/test'
import { eventChannel } from '@contract/bridge'
import type { TrueAd } from '../../src-main/sandbox/catalogue/truth'
import type { Running } from './app'
import type { Controls } from './sandbox'

/** Every file below a folder of the library, unfinished ones too. */
export async function libraryFiles(home: string, folder: 'media' | '.staging'): Promise<string[]> {
  const found = await readdir(join(home, 'library', folder), { recursive: true, withFileTypes: true }).catch(
    () => [],
  )
  return found.filter((item) => item.isFile()).map((item) => join(item.parentPath, item.name))
}

/** The library holds the pictures and videos of these ads, each once and byte for byte, and no others. */
export async function expectCreatives(home: string, sandbox: Controls, ads: TrueAd[]): Promise<void> {
  const served = ads.flatMap(({ key, picture, video }) =>
    [picture, ...(video ? [video] : [])].map((rendition) =>
      hash('sha256', sandbox.bytesOf({ key, rendition })),
    ),
  )
  const paths = (await libraryFiles(home, 'media')).filter((path) => !path.endsWith('.json'))
  const kept = await Promise.all(paths.map(async (path) => hash('sha256', await readFile(path))))
  expect(kept.toSorted()).toEqual([...new Set(served)].toSorted())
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
  await page.locator('[data-ad]').first().click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Download all results' }).click()
  const dialog = page.getByRole('dialog', { name: 'Download' })
  const start = dialog.getByRole('button', { name: 'Download', exact: true })
  await expect(start).toBeEnabled()
  return { dialog, start }
}

import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { readLines } from '@renderer/engine/core/changes'
import { expect, test } from '../support/app'
import { downloadableAds, meteredCount, startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

const patiently = { timeout: 60_000 }
const inSidebar = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name })

test('on Starter a folder of 400 ads is mirrored and downloaded by itself for 4 requests', async ({
  launch,
}) => {
  sandbox = await startTestSandbox({ tier: 'starter' })
  sandbox.addFolder({ name: 'Winners', items: downloadableAds(sandbox, 400) })
  const { page, home } = await launch({ service: sandbox })

  await expect(inSidebar(page, 'Winners')).toContainText('400', patiently)
  await inSidebar(page, 'Winners').click()
  await expect(page.locator('[data-ad]').first()).toBeVisible()
  const pictures = async () =>
    (await readdir(join(home, 'library', 'media'), { recursive: true })).filter((name) =>
      /\.(jpg|png|webp)$/.test(name),
    )
  await expect.poll(async () => (await pictures()).length, patiently).toBe(400)

  await expect(page.locator('[data-sync]')).toHaveText('Synced')
  expect(meteredCount(sandbox)).toBe(4)
  expect(sandbox.requests.filter(({ status }) => status === 429)).toEqual([])
})

const serverFolder = (name: string) => sandbox.accounts.folders.find((folder) => folder.name === name)
const onServer = (name: string) =>
  serverFolder(name)
    ?.items.map(({ saved }) => `meta:${saved.adId}`)
    .sort()
const card = (page: Page, key: string) => page.locator(`[data-ad="${key}"]`)

async function pick(page: Page, name: string) {
  await page.getByRole('combobox', { name: 'Folder' }).fill(name)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

async function fromFolderMenu(page: Page, item: string) {
  await page.getByRole('button', { name: 'Folder actions' }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('folders are edited offline, survive a restart, and reach the account on reconnecting', async ({
  launch,
}) => {
  sandbox = await startTestSandbox()
  sandbox.behaviour.rateLimits = false
  const [a, b, c, linked] = downloadableAds(sandbox, 4) as [string, string, string, string]
  sandbox.addFolder({ name: 'Inbox', items: [a, b, c] })
  let { page, quit, invoke } = await launch({ service: sandbox })
  await inSidebar(page, 'Inbox').click(patiently)
  await expect(page.locator('[data-ad]')).toHaveCount(3, patiently)

  await test.step('offline: move, copy, remove, undo, rename and save a link', async () => {
    await sandbox.close()
    await card(page, a).click()
    await page.keyboard.press('m')
    await pick(page, 'Openers')
    await expect(page.locator('[data-ad]')).toHaveCount(2)
    await card(page, b).dragTo(inSidebar(page, 'Openers'))
    await expect(inSidebar(page, 'Openers')).toContainText('2')
    await expect(page.locator('[data-ad]')).toHaveCount(1)
    await page.getByRole('button', { name: 'Undo' }).click()
    await expect(page.locator('[data-ad]')).toHaveCount(2)
    await card(page, c).click()
    await page.keyboard.press('Delete')
    await expect(page.locator('[data-ad]')).toHaveCount(1)

    await fromFolderMenu(page, 'Rename')
    await page.getByRole('textbox', { name: 'Name' }).fill('Sorted')
    await page.keyboard.press('Enter')
    await inSidebar(page, 'Openers').click()
    await fromFolderMenu(page, 'Add ads by link')
    await page
      .getByRole('textbox', { name: 'Links' })
      .fill(`see facebook.com/ads/library/?id=${linked.slice(5)}&utm_source=x`)
    await page.keyboard.press('Enter')
    await expect(page.locator('[data-ad^="url:"] [data-state=waiting]')).toBeVisible(patiently)
    await page.locator('[data-ad^="url:"]').click()
    await page.keyboard.press('f')
    await page.getByRole('combobox', { name: 'Folder' }).fill('Private')
    await page.getByRole('checkbox', { name: 'Sync the new folder' }).uncheck()
    await page.getByRole('option', { name: 'Create' }).click()
    await expect(inSidebar(page, 'Private')).toContainText('1')
    const ad = `url:https://www.facebook.com/ads/library/?id=${linked.slice(5)}`
    await invoke('journal.append', {
      put: {
        tags: [{ key: `${ad} ugc`, ad, tag: 'ugc' }],
        ratings: [{ key: ad, stars: 4 }],
        notes: [{ key: 'note', ad, text: 'Strong hook', writtenAt: 1 }],
      },
    })
    await quit()
  })

  await test.step('after a restart the changes are still waiting', async () => {
    ;({ page, quit, invoke } = await launch({ service: sandbox }))
    await expect(page.locator('[data-sync]')).toHaveText('6 changes waiting', patiently)
    await inSidebar(page, 'Openers').click()
    await expect(page.locator('[data-ad]')).toHaveCount(2)
    await page.locator('[data-sync]').click()
    await expect(page.getByRole('dialog')).toContainText('Remove 2 ads from “Sorted”')
  })

  await test.step('back online they are sent, and the link becomes the catalogue’s ad', async () => {
    await sandbox.reopen()
    await page.getByRole('button', { name: 'Sync now' }).click()
    await expect(page.getByText('Nothing is waiting to be sent')).toBeVisible(patiently)
    await page.keyboard.press('Escape')
    expect([onServer('Sorted'), onServer('Openers'), onServer('Private')]).toEqual([
      [b],
      [a, linked].sort(),
      undefined,
    ])
    await expect(card(page, linked).locator('[data-state=synced]')).toBeVisible(patiently)
    await inSidebar(page, 'Private').click()
    await expect(page.locator('[data-ad]')).toHaveCount(1)
    await expect(page.locator('[data-ad]')).toHaveAttribute('data-ad', linked)
    const { put } = readLines((await invoke('journal.read', {})).lines)
    expect(put).toMatchObject({
      tags: [{ key: `${linked} ugc`, ad: linked }],
      ratings: [{ key: linked, stars: 4 }],
      notes: [{ ad: linked }],
    })
    await expect(inSidebar(page, 'Library')).toContainText('4')
  })

  await test.step('a change that was sent can still be undone, and deleting asks first', async () => {
    await inSidebar(page, 'Sorted').click()
    await card(page, b).click()
    await page.keyboard.press('Delete')
    await expect.poll(() => onServer('Sorted'), patiently).toEqual([])
    await page.keyboard.press('ControlOrMeta+z')
    await expect.poll(() => onServer('Sorted'), patiently).toEqual([b])
    await fromFolderMenu(page, 'Delete folder')
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
    await expect.poll(() => serverFolder('Sorted'), patiently).toBeUndefined()
    await expect(inSidebar(page, 'Library')).toContainText('4')
  })
})

// Runs an installed Swipekeep from outside the checkout: the command in INSTALLED, or else what `npm run package` built.
// The fuses refuse Playwright's usual way in, so it attaches as it would to a browser.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { chromium } from '@playwright/test'
import { appCommand, expect, test } from '../support/app'
import { doTheMainJob } from '../support/main-job'

let command: string
let unpacked: string

test.beforeAll(async () => {
  unpacked = await mkdtemp(join(tmpdir(), 'swipekeep-installed-'))
  if (process.env.INSTALLED) command = process.env.INSTALLED
  else if (process.platform === 'win32') command = resolve('dist/win-unpacked/swipekeep.exe')
  else if (process.platform === 'darwin')
    command = resolve(
      `dist/mac${process.arch === 'arm64' ? '-arm64' : ''}/Swipekeep.app/Contents/MacOS/Swipekeep`,
    )
  else {
    const deb = (await readdir('dist')).find((name) => name.endsWith('.deb'))!
    execFileSync('dpkg-deb', ['--extract', join('dist', deb), unpacked])
    command = join(unpacked, 'usr/bin/swipekeep')
  }
})

const stillRunning = new Set<() => Promise<void>>()
test.afterEach(() => Promise.all([...stillRunning].map((quit) => quit())))
test.afterAll(() => rm(unpacked, { recursive: true }))

async function start(home: string) {
  const { args, env } = appCommand(home)
  delete env.ELECTRON_OVERRIDE_DIST_PATH
  const child = spawn(command, [...args.slice(1), '--remote-debugging-port=0'], {
    cwd: home,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exited = once(child, 'exit')

  let said = ''
  child.stderr.on('data', (text) => (said += text))
  await expect.poll(() => said, { timeout: 60_000 }).toMatch(/ws:\/\/\S+\s/)
  const browser = await chromium.connectOverCDP(/ws:\/\/\S+/.exec(said)![0])
  const context = browser.contexts()[0]!
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await page.waitForURL('swipekeep://app/**')

  async function quit() {
    if (!stillRunning.delete(quit)) return
    // The app has gone before it can answer.
    void (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => undefined)
    await exited
  }
  stillRunning.add(quit)
  return { page, quit }
}

test('the installed app does the main job', ({ home }) => doTheMainJob(() => start(home), home))

test('the demo, library search and text recognition work from the install', async ({ home }) => {
  const { page } = await start(home)
  await page.getByRole('button', { name: 'Try the demo' }).click()
  const cards = page.locator('[data-ad]')
  await expect(cards.nth(3)).toBeVisible({ timeout: 60_000 })

  const screenTexts = async () => {
    const journal = await readFile(join(home, 'profile', 'demo', 'library', 'journal.jsonl'), 'utf8')
    const entries = journal
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
    return entries
      .flatMap((entry) => entry.put?.screenTexts ?? [])
      .filter(({ text }) => /[a-z]{6}/i.test(text))
  }
  await expect.poll(screenTexts, { timeout: 120_000 }).not.toEqual([])
  const [{ key, text }] = await screenTexts()
  await page.keyboard.press('ControlOrMeta+F')
  await page.keyboard.type(
    text
      .match(/[a-z]{3,}/gi)
      .slice(0, 6)
      .join(' '),
  )
  await expect(page.locator('[data-ad] mark').first()).toBeVisible()
  await expect(page.locator(`[data-ad="${key}"]`)).toBeVisible()
})

test('the installed page is confined', async ({ home }) => {
  const { page } = await start(home)
  await page.getByRole('button', { name: 'Open the library without an account' }).click()
  const reach = (address: string) =>
    page.evaluate(
      (url) =>
        fetch(url).then(
          ({ status }) => status,
          () => 'refused',
        ),
      address,
    )

  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
  expect(await reach('/..%2F..%2Fpackage.json')).toBe(404)
  expect(await reach('/media/..%2F..%2Fprofile%2Fsettings.json/picture')).toBe(404)
  expect(await reach(`file://${home}/profile/settings.json`)).toBe('refused')
  expect(await page.evaluate(() => window.open('about:blank') === null)).toBe(true)
})

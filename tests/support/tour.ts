// Visits every view, so that each can be checked by axe or photographed.
import { expect, type Page } from '@playwright/test'

export type Visit = (name: string) => Promise<void>

function steps(page: Page, visit: Visit) {
  const main = page.getByRole('main')
  const cards = page.locator('[data-ad]')
  const go = (name: string) =>
    page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name }).first().click()
  const open = (path: string) => page.evaluate((path) => void (location.hash = path), path)

  /** Shows the view once `sign` is on it and nothing in it is still loading or fading in. */
  async function stop(name: string, sign = main.getByRole('heading').first()) {
    await expect(sign).toBeVisible()
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
    await page.waitForFunction(() =>
      document.getAnimations().every((each) => each.effect?.getTiming().iterations === Infinity),
    )
    await visit(name)
  }
  const view = (name: string, title: string | RegExp) =>
    stop(name, main.getByRole('heading', { name: title }).first())
  const pick = (index: number) => cards.nth(index).click({ position: { x: 30, y: 60 } })

  async function dialog(name: string, key: string) {
    await page.keyboard.press(key)
    await stop(name, page.getByRole('dialog').first())
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
  return { main, cards, go, open, stop, view, pick, dialog }
}

/** From first start, with no account and nothing kept. */
export async function tourEmpty(page: Page, visit: Visit) {
  const { go, open, stop, view } = steps(page, (name) => visit(`empty-${name}`))
  const skip = page.getByRole('button', { name: 'Open the library without an account' })
  await stop('welcome', skip)
  await skip.click()
  for (const place of ['Library', 'Brands', 'Watch', 'Downloads', 'Hooks', 'Briefs', 'Settings']) {
    await go(place)
    await view(place.toLowerCase(), place)
  }
  for (const [path, title] of Object.entries({
    explore: /Explore|Connect/,
    trash: 'Trash',
    'hooks/wall': 'Hooks',
    account: 'Account',
    similar: /similar/i,
  })) {
    await open(`/${path}`)
    await view(path.replace('hooks/', ''), title)
  }
}

/** In the demo. */
export async function tourFull(page: Page, visit: Visit) {
  const { main, cards, go, open, stop, view, pick, dialog } = steps(page, visit)
  const tab = (name: string) => main.getByRole('link', { name, exact: true }).click()
  const press = (name: string | RegExp) => main.getByRole('button', { name }).first().click()

  await go('Video hooks')
  await expect(cards.nth(3).getByRole('img', { name: 'On disk' })).toBeVisible({ timeout: 60_000 })
  await pick(1)
  await view('folders', 'Video hooks')
  for (const [name, key] of Object.entries({ viewer: 'Enter', tag: 't', file: 'f', export: 'e', keys: '?' }))
    await dialog(name, key)
  await dialog('palette', 'ControlOrMeta+k')

  await go('Explore')
  await pick(1)
  await stop('explore', cards.nth(2))
  await press('Insights')
  await stop('insights', main.locator('canvas').first())

  await go('Brands')
  await stop('brands', main.locator('a[href*="/brands/"]:not([href*="/list"])').nth(2))
  await main.locator('a[href*="/brands/"]:not([href*="/list"])').first().click()
  await stop('brand', main.locator('.panel').first())
  await tab('Insights')
  await stop('brand-insights', main.locator('canvas').first())
  await tab('Products')
  await stop('brand-products')
  await open('/brands/list')
  await stop('brand-list', main.getByRole('textbox'))

  await go('Direct rivals')
  await view('tracked', 'Direct rivals')
  await go('Brands to learn from')
  await view('brand-folder', 'Brands to learn from')

  await go('Watch')
  await stop('watches', main.getByRole('link', { name: /nodlings/i }).first())
  await main
    .getByRole('link', { name: /nodlings/i })
    .first()
    .click()
  await stop('watch', cards.first())
  await main.getByText('Timeline').click()
  await stop('timeline')

  await go('Hooks')
  await view('hooks', 'Hooks')
  await open('/hooks/wall')
  await view('wall', 'Hooks')

  await go('Briefs')
  await stop('briefs', main.locator('a[href*="/briefs/"]').first())
  await main.locator('a[href*="/briefs/"]').first().click()
  await stop('brief', main.getByRole('textbox').first())

  await open('/account')
  await stop('account', main.locator('.big-figure').first())
  await go('Settings')
  await view('settings', 'Settings')

  await open('/library?q=free')
  await view('library-search', 'Library')
  await open('/library')
  await pick(1)
  await view('library', 'Library')
  await go('Proven winners')
  await view('winners', 'Proven winners')
  await cards.first().click({ button: 'right', position: { x: 30, y: 60 } })
  await page.getByRole('menuitem', { name: 'Find similar' }).click()
  await view('similar', /similar/i)

  await go('Explore')
  await press('Download all')
  const plan = page.getByRole('dialog')
  await plan.getByLabel('How many').fill('150')
  await stop('plan', plan.getByText('150 ads'))
  await plan.getByRole('button', { name: 'Download', exact: true }).click()
  await go('Downloads')
  await stop('downloads', main.getByRole('region', { name: 'Meta search' }))
}

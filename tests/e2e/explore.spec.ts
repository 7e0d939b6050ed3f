import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { exploring } from '../support/explore'
import { meteredCount, startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

for (const rows of ['specified', 'recorded'] as const) {
  test(`a search is narrowed, saved and found again offline, in ${rows} rows`, async ({ launch }) => {
    sandbox = await startTestSandbox({ rows })
    const { page } = await launch({ service: sandbox })
    const { button, cards, asked, inspector } = exploring(page, sandbox)
    const searches = () => asked('meta.search')
    const field = page.getByRole('textbox', { name: 'Search ads' })
    const picker = page.getByRole('dialog')

    await test.step('typing and ticking cost nothing until they are applied', async () => {
      await page.getByRole('link', { name: 'Explore' }).click()
      await expect(cards.first()).toContainText(/\w/)
      await field.fill('one two three four five six')
      await field.press('Enter')
      await expect(page.getByRole('alert')).toContainText('at most 5 words')
      await field.fill('')
      await field.pressSequentially('the your')
      await field.press('Enter')
      await expect.poll(searches).toMatchObject([{}, { q: 'the  your' }])

      await button('Niche').click()
      await button('Fashion').click()
      await button('Kitchen').click()
      await button('Exclude Gaming').click()
      if (rows === 'specified') await expectAccessible(page)
      await page.keyboard.press('Escape')
      await expect(button('Niche: Fashion +1, not Gaming')).toBeFocused()
      await expect
        .poll(searches)
        .toMatchObject([{}, {}, { niche: ['Fashion', 'Kitchen'], niche_exclude: ['Gaming'] }])
    })

    await test.step('back, forward and the sidebar cost no request', async () => {
      await expect(cards.first()).toBeVisible()
      await button('Back').click()
      await button('Back').click()
      await expect(field).toHaveValue('')
      await button('Forward').click()
      await page.getByRole('link', { name: 'Library' }).click()
      await page.getByRole('link', { name: 'Explore' }).click()
      await expect(field).toHaveValue('the your')
      await expect(cards.first()).toBeVisible()
      expect(searches()).toHaveLength(3)
    })

    await test.step('a filter from the menu, a preset, a sort and the insights', async () => {
      await button('More filters').click()
      await picker.getByRole('textbox').fill('visits')
      await page.keyboard.press('Enter')
      await picker.getByRole('textbox', { name: 'At least' }).fill('1.5k')
      await page.keyboard.press('Enter')
      await button('Presets').click()
      await button(/^Proven winners/).click()
      await button(/^Sort/).click()
      await button('EU reach').click()
      const filters = { q: 'the  your', status: 'active', monthly_visits_min: 1500 }
      await expect.poll(() => searches().at(-1)).toMatchObject({ ...filters, sort_by: 'eu_total_reach' })
      await button(/^Insights/).click()
      await expect(page.getByRole('img', { name: /^Format: .*Video \d/ })).toBeVisible()
      expect(asked('meta.aggregates')).toMatchObject([filters])
      await button(/^Insights/).click()

      await button('Save this search').click()
      await picker.getByRole('textbox').fill('Winners')
      await picker.getByRole('button', { name: 'Save' }).click()
      await expect(button('Saved as “Winners”')).toBeVisible()
    })

    await test.step('posts have their own figures, and a seed repeats a sample', async () => {
      await button('Clear filters').click()
      await button('TikTok').click()
      await expect(cards.first()).toContainText('plays')
      await button('Instagram').click()
      await button('Discover').click()
      await page.locator('[data-ad^="instagram:"]').first().click()
      await expect(inspector).toContainText('Likes')
      await expect(page.getByText(/^A sample of/)).toBeVisible()
      await button('Shuffle').click()
      await expect.poll(() => new Set(asked('instagram.discover').map((params) => params?.seed)).size).toBe(2)
      await expect(cards.first()).toBeVisible()
      expect(sandbox.requests.filter(({ status }) => status === 400)).toEqual([])
    })

    await test.step('offline, a saved search opens with its age and a new one says why not', async () => {
      const spent = meteredCount(sandbox)
      await sandbox.close()
      await page.getByRole('link', { name: 'Winners' }).click()
      await expect(page.locator('[data-ad^="meta:"]').first()).toContainText('days')
      await expect(page.getByText(/^Fetched/)).toBeVisible()
      await field.fill('never asked')
      await field.press('Enter')
      await expect(page.getByRole('heading', { name: 'You’re offline' })).toBeVisible()
      expect(meteredCount(sandbox)).toBe(spent)
    })
  })
}

test('seen, kept and muted ads are hidden, but never from under the user’s eyes', async ({ launch }) => {
  sandbox = await startTestSandbox()
  const { page } = await launch({ service: sandbox })
  const { button, cards, card, asked, open } = exploring(page, sandbox)
  const keyAt = async (index: number) =>
    (await page.locator(`[data-index="${index}"]`).getAttribute('data-ad'))!
  const comeBack = async () => {
    await page.getByRole('link', { name: 'Library' }).click()
    await page.getByRole('link', { name: 'Explore' }).click()
    await expect(cards.first()).toBeVisible()
  }
  const toggle = async (name: string) => {
    await button(/^(Hide|\d+ hidden)$/).click()
    await button(name).click()
    await page.keyboard.press('Escape')
  }

  await open('/explore')
  const first = await keyAt(0)
  const outOfSight = (await cards.last().getAttribute('data-ad'))!
  await toggle('Hide ads I have kept')
  await card(first).click()
  await page.keyboard.press('s')
  await expect(card(first).getByRole('img', { name: 'Kept' })).toBeVisible()
  await comeBack()
  await expect(button('1 hidden')).toBeVisible()
  await expect(card(first)).toHaveCount(0)

  const second = await keyAt(0)
  await toggle('Hide ads I have seen')
  await expect.poll(() => page.evaluate(() => JSON.stringify({ ...localStorage }))).toContain(second)
  await comeBack()
  await expect(card(second)).toHaveCount(0)
  await expect(card(outOfSight)).toHaveCount(1)

  const third = await keyAt(0)
  const { brandId } = sandbox.truth().find(({ key }) => key === third)!
  await card(third).click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Mute this brand' }).click()
  await expect(card(third)).toHaveCount(0)
  await button(/^\d+ hidden$/).click()
  await button(`Unmute ${brandId}`).click()
  await expect(card(third)).toBeVisible()
  await page.keyboard.press('Escape')
  expect(asked('meta.search')).toHaveLength(1)

  await test.step('a shuffled order is paged with one seed', async () => {
    await button(/^Sort/).click()
    await button('Scaling mix').click()
    await expect.poll(() => asked('meta.search')).toHaveLength(2)
    await cards.first().click()
    await page.keyboard.press('End')
    await expect.poll(() => asked('meta.search')).toHaveLength(3)
    const [, one, two] = asked('meta.search')
    expect(one?.seed).toBeTruthy()
    expect(two).toMatchObject({ page: 2, seed: one?.seed })
  })

  await test.step('brands are found by name or pasted, up to the service’s limit', async () => {
    await button('More filters').click()
    await button('Brands').click()
    const entry = page.getByRole('textbox', { name: 'Name or domains' })
    await entry.fill(Array.from({ length: 201 }, (_, at) => `shop${at}.com`).join(', '))
    await entry.press('Enter')
    await expect(page.getByRole('alert')).toContainText('at most 200')
    await entry.fill(brandId.split('.')[0]!)
    await entry.press('Enter')
    await button(new RegExp(`^${brandId}`)).click()
    await button('Apply').click()
    await expect.poll(() => asked('meta.search').at(-1)).toMatchObject({ brand_ids: [brandId] })
  })

  await test.step('a list with nothing unseen says so', async () => {
    const post = sandbox.truth().findLast(({ platform }) => platform === 'tiktok')!
    await open(`/explore?on=tiktok&max_ads_per_brand=1&brand_ids=${post.brandId}`)
    const only = (await page.locator('[data-ad^="tiktok:"]').getAttribute('data-ad'))!
    await expect.poll(() => page.evaluate(() => JSON.stringify({ ...localStorage }))).toContain(only)
    await page.getByRole('link', { name: 'Library' }).click()
    await page.getByRole('link', { name: 'Explore' }).click()
    await expect(page.getByRole('heading', { name: 'Nothing new here' })).toBeVisible()
    await button('Watch this search').click()
    await expect(page.getByText(/^Watching “/)).toBeVisible()
  })
})

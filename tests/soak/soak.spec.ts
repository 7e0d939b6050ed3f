// Uses the app for SOAK_MINUTES (20) while one request in twenty fails, to the service and to the media host alike.
import { expect, test, type Running } from '../support/app'
import { exploring } from '../support/explore'
import { missingMedia } from '../support/main-job'
import { startTestSandbox } from '../support/sandbox'

const minutes = Number(process.env.SOAK_MINUTES ?? 20)
const words = ['the', 'your', 'with', 'free', 'day', 'new', 'off', 'that', 'and', 'for', 'one']
const views = ['/library', '/brands', '/watch', '/downloads', '/hooks', '/briefs', '/account', '/settings']

/** In MB: the page's heap after a collection, and the working set of all processes. */
async function memory({ app, page }: Running) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  await session.detach()
  const kilobytes = await app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, each) => sum + each.memory.workingSetSize, 0),
  )
  return { heap: usedSize / 1e6, all: kilobytes / 1e3 }
}

test('a long session with failing requests loses nothing, throws nothing and does not grow', async ({
  launch,
  home,
}) => {
  const sandbox = await startTestSandbox({ ads: 6000 })
  sandbox.user.savedAdCap = 10_000
  const folder = sandbox.addFolder({ name: 'Soak', items: [] })
  for (const [seed, fault] of ([500, 503, 429, 'lost-reply'] as const).entries())
    sandbox.inject({ fault, rate: 0.0125, seed })
  for (const [seed, fault] of ([500, 503, 'truncated', 'login-page'] as const).entries())
    sandbox.injectMedia({ fault, rate: 0.0125, seed })

  const running = await launch({ service: sandbox })
  const { page } = running
  const { cards, open, button } = exploring(page, sandbox)
  const sidebar = page.getByRole('navigation', { name: 'Sidebar' })
  await expect(sidebar.getByRole('link', { name: 'Soak' })).toBeVisible({ timeout: 120_000 })

  const kept = new Set<string>()
  const filed = new Set<string>()
  const samples: { heap: number; all: number }[] = []
  const end = Date.now() + minutes * 60_000
  let rounds = 0

  for (; Date.now() < end; rounds++) {
    await open(
      `/explore?q=${words[rounds % words.length]}&sort_by=eu_total_reach&reach_max=${Math.round(3e6 / (rounds + 1))}`,
    )
    await expect(async () => {
      if (await button('Try again').isVisible()) await button('Try again').click()
      await expect(cards.nth(2)).toContainText(/\w/, { timeout: 3000 })
    }).toPass()

    const card = cards.nth(rounds % 3)
    const key = (await card.getAttribute('data-ad'))!
    await card.click({ position: { x: 20, y: 20 } })
    // The service takes five saves a minute.
    if (filed.size < ((Date.now() - end) / 60_000 + minutes) * 3) {
      await page.keyboard.press('f')
      await page.getByRole('combobox', { name: 'Folder' }).fill('Soak')
      await page.keyboard.press('Enter')
      filed.add(key)
    } else await page.keyboard.press(String((rounds % 5) + 1))
    await expect(card.getByRole('img', { name: 'Kept' })).toBeVisible()
    kept.add(key)

    await page.mouse.wheel(0, 3000)
    await open(views[rounds % views.length]!)
    await page.waitForTimeout(2000)
    if (rounds % views.length === 0) samples.push(await memory(running))
  }

  const patiently = { timeout: 300_000 }
  await expect
    .poll(() => folder.items.map(({ saved }) => `meta:${saved.adId}`).sort(), patiently)
    .toEqual([...filed].sort())
  await expect.poll(() => missingMedia(sandbox, home, [...kept]), patiently).toEqual([])
  await expect(sidebar.getByRole('link', { name: 'Library' })).toContainText(String(kept.size))

  // The first quarter warms up. Medians ride out text recognition starting and stopping.
  const median = (quarter: number, part: 'heap' | 'all') => {
    const values = samples
      .slice((samples.length * quarter) / 4, (samples.length * (quarter + 1)) / 4)
      .map((each) => each[part])
    return Math.round(values.sort((a, b) => a - b)[values.length >> 1]!)
  }
  const failed = [...sandbox.requests, ...sandbox.mediaRequests].filter(({ fault }) => fault).length
  console.log(
    `${rounds} rounds, ${kept.size} kept, ${filed.size} synced, ${failed} of ${sandbox.requests.length + sandbox.mediaRequests.length} requests failed`,
  )
  for (const part of ['heap', 'all'] as const) {
    console.log(`${part} by quarter, MB:`, [0, 1, 2, 3].map((quarter) => median(quarter, part)).join(' '))
    expect.soft(median(3, part), part).toBeLessThan(median(1, part) * 1.2)
  }
  await running.quit()
  await sandbox.close()
})

import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, test } from '../support/app'
import { exploring } from '../support/explore'
import { meteredCount, startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

test('every view of the service says why it has nothing to show, and asks only for what it shows', async ({
  launch,
}) => {
  sandbox = await startTestSandbox()
  sandbox.behaviour.rateLimits = false
  const { page, app } = await launch({ service: sandbox })
  const { button, cards, asked, open } = exploring(page, sandbox)
  const heading = (name: string) => page.getByRole('heading', { name })
  const ad = sandbox.truth().find(({ platform }) => platform === 'meta')!
  const brand = `/brands/${ad.brandId}`
  const views = [
    '/explore?on=tiktok',
    '/brands?q=unasked',
    ...['', '/tiktok', '/insights', '/products', '/pages'].map((tab) => brand + tab),
    `/ad?link=${encodeURIComponent(sandbox.truth().find(({ platform }) => platform === 'tiktok')!.url)}`,
  ]
  const eachShows = async (name: string, paths: string[]) => {
    for (const path of paths) {
      await open('/brands/list')
      await expect(heading(name)).toHaveCount(0)
      await open(path)
      await expect(heading(name), path).toBeVisible()
    }
  }

  await test.step('a link to a brand list in one of the service’s own orders costs one request', async () => {
    await open('/brands?sort_by=product_count')
    await expect(page.locator('[data-brand]').first()).toBeVisible()
    await expect(button('Sort: Product count')).toBeVisible()
    expect.soft(asked('brands.list')).toMatchObject([{ sort_by: 'product_count' }])
  })

  await test.step('a brand’s shuffled ads have a seed, so that they can be paged and renewed', async () => {
    await open(`${brand}/meta?sort_by=scaler&min_spend=0`)
    await expect.poll(() => asked('meta.search').length + asked('meta.brandAds').length).toBe(1)
    expect
      .soft(asked('meta.search'))
      .toMatchObject([{ brand_ids: [ad.brandId], spend_min: 0, seed: expect.any(String) }])
  })

  await test.step('nothing matches', async () => {
    await eachShows('No ads match', ['/explore?q=zzzz', `${brand}/meta?q=zzzz`])
    await eachShows('No brands match', ['/brands?q=zzzz'])
  })

  await test.step('the service fails, and trying again works', async () => {
    sandbox.inject({ endpoint: 'meta.search', fault: 500, times: 3 })
    await eachShows('That did not work', ['/explore?status=active'])
    await button('Try again').click()
    await expect(cards.first()).toBeVisible()
  })

  await test.step('the quota is spent, and the account page still opens', async () => {
    const spent = meteredCount(sandbox)
    sandbox.setUsed({ daily: 50_000 })
    await eachShows('Your quota is used up', views)
    await button(/^0 requests left today/).click()
    await expect(page.getByRole('region', { name: 'Today' })).toContainText('50,000 of 50,000')
    expect(meteredCount(sandbox)).toBe(spent)
    sandbox.setUsed({ daily: 0 })
  })

  await test.step('offline', async () => {
    await sandbox.close()
    await eachShows('You’re offline', views)
  })

  await test.step('a proxy that wants a password is named in the view and in the status bar', async () => {
    const proxy = createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 407 Sign in\r\n\r\n'))
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening')
    await app.evaluate(
      ({ session }, proxyRules) =>
        session.fromPartition('system-proxy').setProxy({ proxyRules, proxyBypassRules: '<-loopback>' }),
      `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    )
    await button('Try again').click()
    await expect(page.getByText('proxy wants a sign-in')).toBeVisible()
    await expect.soft(button('Proxy problem')).toBeVisible({ timeout: 3000 })
    proxy.close()
  })
})

test('a list says why it ends at the 10,000th result, and a wait for the rate limit is named', async ({
  launch,
}) => {
  sandbox = await startTestSandbox({ ads: 15_000, tier: 'starter' })
  const { page, invoke } = await launch({ service: sandbox })
  const { button, cards, open, asked } = exploring(page, sandbox)
  await open('/explore')
  await expect(cards.first()).toBeVisible()

  // Paging there would take 99 requests, so the cached list is told that it has had 98 of them.
  await page.evaluate(async () => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)))
    for (const { name = '' } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name))
      if (!database.objectStoreNames.contains('lists')) continue
      const lists = database.transaction('lists', 'readwrite').objectStore('lists')
      const [list] = await done(lists.getAll())
      await done(lists.put({ ...list, pages: 99 }))
      database.close()
    }
  })
  await cards.first().click()
  await expect(async () => {
    await page.keyboard.press('End')
    await expect(page.getByText('lists only the first 10,000 results')).toBeVisible({ timeout: 500 })
  }).toPass()
  expect(asked('meta.search').map((params) => params?.page)).toEqual([1, 100])

  for (let each = 0; each < 16; each++) {
    const call = { endpoint: 'lookup.one', params: { q: `brand ${each}` } } as const
    invoke('service.call', { call, priority: 'user', purpose: 'brands' }).catch(() => undefined)
  }
  await expect(button(/^Rate limit: \d+ seconds? to wait/)).toBeVisible()
})

import { beforeEach, expect, test } from 'vitest'
import { a, ads, b, c, inStep, minute, openSandbox, paidFor, sandbox, shared, writes } from './account'
import { onServer } from './computer'

beforeEach(() => openSandbox())

test('offline, add then remove sends nothing and three renames send one', async () => {
  sandbox.addFolder({ name: 'Hooks', items: [b] })
  const computer = await inStep()
  computer.online = false
  computer.add('Hooks', a)
  await computer.run()
  computer.remove('Hooks', a, b)
  computer.add('Hooks', b)
  for (const [from, to] of [
    ['Hooks', 'One'],
    ['One', 'Two'],
    ['Two', 'Three'],
  ])
    computer.rename(from!, to!)
  await computer.run()
  computer.restart()
  computer.online = true
  await computer.run()
  expect(writes()).toEqual(['rename'])
  expect(onServer(sandbox, 'Three')).toEqual([b])
})

test('a request that still waits for its turn is called off when the user takes the change back', async () => {
  sandbox.addFolder({ name: 'Hooks' })
  const computer = await inStep()
  computer.add('Hooks', a)
  await computer.run('folders.saveAd')
  computer.remove('Hooks', a)
  await computer.run()
  expect([writes(), computer.unsent]).toEqual([[], []])
})

test('each write bucket has a request out at the same time', async () => {
  for (const name of ['One', 'Two', 'Three']) sandbox.addFolder({ name, items: [a] })
  const computer = await inStep()
  computer.add('One', b, c)
  computer.remove('One', a)
  computer.rename('Two', 'Second')
  computer.delete('Three')
  computer.create('Four')
  computer.create('Rivals', 'brands')
  while (computer.pending.some(({ call }) => !call))
    await computer.step(computer.pending.findIndex(({ call }) => !call))
  await computer.run('folders.saveAd')
  expect(computer.pending.map(({ call }) => call?.endpoint.replace('folders.', '')).sort()).toEqual([
    'create',
    'create',
    'delete',
    'remove',
    'rename',
    'saveAd',
  ])
})

test('a create whose reply is lost gives one folder, even if it was renamed meanwhile', async () => {
  const computer = await inStep()
  sandbox.inject({ endpoint: 'folders.create', fault: 'lost-reply' })
  sandbox.inject({ endpoint: 'folders.list', fault: 503 })
  computer.create('Hooks')
  computer.add('Hooks', a)
  await computer.run()
  computer.rename('Hooks', 'Best hooks')
  await computer.wait(minute)
  expect(sandbox.accounts.folders).toHaveLength(1)
  expect(computer.names).toEqual(['Best hooks'])
  expect(onServer(sandbox, 'Best hooks')).toEqual([a])
})

test('a move removes on the server only after its add succeeded, and goes back if that is discarded', async () => {
  sandbox.addFolder({ name: 'Mine', items: [a] })
  shared('Theirs', 'view')
  const computer = await inStep()
  computer.move('Mine', 'Theirs', a)
  await computer.sync()
  expect(onServer(sandbox, 'Mine')).toEqual([a])
  expect(computer.unsent).toEqual(['add 1 view-only', 'remove 1 move'])
  computer.decide('discard', 'add')
  await computer.run()
  expect([computer.items('Mine'), computer.items('Theirs'), writes()]).toEqual([[a], [], ['saveAd']])
})

test('a brand tracked by its site’s address becomes the brand, once', async () => {
  sandbox.user.trackedBrandCap = 5
  const brand = sandbox.truth()[0]!.brandId
  const page = 'https://www.facebook.com/ads/library/?view_all_page_id=42'
  const computer = await inStep()
  computer.create('Rivals', 'spectre')
  computer.add('Rivals', `https://${brand}`, page, 'nobody.example')
  await computer.sync()
  expect(computer.items('Rivals')).toEqual([brand, page, 'nobody.example'].sort())
  expect(onServer(sandbox, 'Rivals')).toEqual([brand, page].sort())
  expect(computer.unsent).toEqual(['add 1 refused'])
})

test('a saved link is looked up once: it merges with a catalogue ad, or stays a link', async () => {
  sandbox.addFolder({ name: 'Hooks' })
  const ad = ads.find((key) => key.startsWith('meta:'))!
  const [known, outside] = [
    `url:https://www.facebook.com/ads/library/?id=${ad.slice(5)}`,
    'url:https://blog.example/ad',
  ]
  const computer = await inStep()
  computer.add('Hooks', known, outside)
  await computer.run()
  sandbox.requests.length = 0
  await computer.sync()
  expect(computer.merged).toEqual([[known, ad]])
  expect(computer.holds('Hooks', outside)).toBe(true)
  expect(paidFor()).toEqual([])
})

test('an ad that is moved twice and then taken out leaves the folder where it began', async () => {
  sandbox.addFolder({ name: 'One', items: [a] })
  for (const name of ['Two', 'Three']) sandbox.addFolder({ name })
  const computer = await inStep()
  computer.move('One', 'Two', a)
  computer.move('Two', 'Three', a)
  computer.remove('Three', a)
  await computer.run()
  expect([computer.items('One'), onServer(sandbox, 'One'), writes()]).toEqual([[], [], ['remove']])
})

test('a rename waits for the folder that is giving up the name', async () => {
  for (const name of ['Now', 'Next']) sandbox.addFolder({ name })
  const computer = await inStep()
  computer.online = false
  await computer.sync()
  for (const [from, to] of [
    ['Now', 'Old'],
    ['Next', 'Now'],
    ['Old', 'Archive'],
  ] as const) {
    sandbox.advance(1000)
    computer.rename(from, to)
  }
  computer.online = true
  await computer.sync()
  expect([computer.unsent, writes()]).toEqual([[], ['rename', 'rename']])
})

test('a page that is dragged between saved and tracked brands is sent in the form that each takes', async () => {
  sandbox.user.trackedBrandCap = 5
  const { brandId } = sandbox.truth()[0]!
  const pages = await sandbox.fetch(`/v1/brands/${brandId}/advertisers`, {
    headers: { 'x-api-key': sandbox.key },
  })
  const pageId: string = (await pages.json()).data[0].page_id
  const computer = await inStep()
  computer.create('Saved', 'brands')
  computer.create('Tracked', 'spectre')
  computer.add('Saved', `https://www.facebook.com/ads/library/?view_all_page_id=${pageId}`)
  computer.add('Tracked', '42')
  await computer.run()
  expect([computer.unsent, computer.items('Saved')]).toEqual([[], [brandId]])
})

test('a brand that is removed and then added by its address stays', async () => {
  const { brandId } = sandbox.truth()[0]!
  sandbox.addFolder({ name: 'Rivals', kind: 'spectre', items: [brandId] })
  const computer = await inStep()
  computer.remove('Rivals', brandId)
  await computer.run('folders.remove')
  computer.add('Rivals', `https://${brandId}`)
  expect(computer.pending, 'the add cannot overtake the removal').toHaveLength(1)
  await computer.run()
  expect([computer.items('Rivals'), onServer(sandbox, 'Rivals')]).toEqual([[brandId], [brandId]])
})

import { beforeEach, expect, test } from 'vitest'
import { lookAgain } from '@renderer/engine/folders/sync/decisions'
import { meteredCount } from '../../../support/sandbox'
import { a, ads, b, c, inStep, minute, openSandbox, paidFor, sandbox, shared, writes } from './account'
import { Computer, onServer } from './computer'

beforeEach(() => openSandbox())

test('an empty folder list loses nothing and deletes nothing', async () => {
  shared('Theirs', 'edit', [a, b])
  const computer = await inStep()
  sandbox.behaviour.listsSharedFolders = false
  await computer.sync()
  expect(computer.items('Theirs')).toEqual([a, b])
  expect(computer.standing('Theirs')?.state).toBe('synced')
  expect(writes()).toEqual([])
})

test('when page 2 of 3 fails, page 1 stays and is not paid for again', async () => {
  openSandbox({ ads: 400 })
  sandbox.addFolder({ name: 'Big', items: ads.slice(0, 250) })
  sandbox.inject({ endpoint: 'folders.ads', fault: 500, after: 1 })
  const computer = new Computer(sandbox)
  await computer.run()
  expect(computer.items('Big')).toHaveLength(100)
  await computer.wait(10_000)
  expect(computer.items('Big')).toHaveLength(250)
  expect(
    sandbox.requests
      .filter(({ endpoint }) => endpoint === 'folders.ads')
      .map(({ url }) => /page=(\d)/.exec(url)![1]),
  ).toEqual(['1', '2', '2', '3'])
})

test('a folder of 40 that resolves to 25 loses nothing, and costs nothing more until the user asks', async () => {
  sandbox.addFolder({
    name: 'Old',
    items: [...ads.slice(0, 25), ...Array.from({ length: 15 }, (_, at) => `meta:${at + 1}`)],
  })
  const computer = await inStep()
  computer.restart()
  await computer.sync()
  await computer.wait(48 * 60 * minute)
  expect(computer.items('Old')).toHaveLength(25)
  expect(computer.standing('Old')).toEqual({ state: 'synced', unresolved: 15 })
  expect(onServer(sandbox, 'Old')).toHaveLength(40)
  expect(paidFor()).toEqual([])

  computer.apply(lookAgain(computer.ledger, computer.folder('Old').key))
  await computer.run()
  expect(paidFor()).toEqual(['folders.ads'])
})

test('a kept ad that the service no longer resolves stays in its folder', async () => {
  sandbox.addFolder({ name: 'Old', items: ['meta:1', a] })
  const computer = new Computer(sandbox)
  computer.kept.add('meta:1')
  await computer.run()
  expect(computer.holds('Old', 'meta:1')).toBe(true)
})

test('a few additions to a big folder cost one request, and none if the library has them', async () => {
  openSandbox({ ads: 600 })
  const big = sandbox.addFolder({ name: 'Big', items: ads.slice(0, 450) })
  const computer = await inStep()
  sandbox.addItems(big, ads.slice(450, 453))
  await computer.sync()
  computer.kept.add(ads[460]!)
  sandbox.addItems(big, [ads[460]!])
  await computer.sync()
  expect(computer.items('Big')).toHaveLength(454)
  expect(paidFor()).toEqual(['folders.ads'])
})

test('an item removed on the server leaves the folder and stays in the library, beside the user’s own changes', async () => {
  const folder = sandbox.addFolder({ name: 'Hooks', items: [a, b] })
  const computer = await inStep()
  computer.online = false
  computer.add('Hooks', c)
  await computer.run()
  folder.items.pop()
  folder.name = 'Best hooks'
  computer.online = true
  await computer.wait(minute)
  expect(computer.items('Best hooks')).toEqual([b, c])
  expect(onServer(sandbox, 'Best hooks')).toEqual([b, c])
  expect(computer.kept.has(a)).toBe(true)
})

test('a shared folder whose own GET answers 404 stays as a local one', async () => {
  const folder = shared('Theirs', 'edit', [a])
  const computer = await inStep()
  folder.grants = {}
  computer.add('Theirs', b)
  await computer.sync()
  expect(computer.standing('Theirs')?.state).toBe('gone')
  expect(computer.items('Theirs')).toEqual([a, b])
  expect(computer.unsent).toEqual([])
})

test('a folder that is deleted while its ads are being looked up is found to be gone', async () => {
  const folder = sandbox.addFolder({ name: 'Hooks', items: [a] })
  const computer = new Computer(sandbox)
  await computer.run('folders.ads')
  sandbox.deleteFolder(folder)
  await computer.run()
  await computer.sync()
  expect(computer.standing('Hooks')?.state).toBe('gone')
})

test('emptying the trash writes nothing, and the ad does not come back', async () => {
  sandbox.addFolder({ name: 'Hooks', items: [a, b] })
  const computer = await inStep()
  computer.emptyFromTrash(a)
  sandbox.addFolder({ name: 'More', items: [a] })
  computer.restart()
  await computer.sync()
  expect([computer.items('Hooks'), computer.items('More')]).toEqual([[b], []])
  expect(onServer(sandbox, 'Hooks')).toEqual([a, b])
  expect(paidFor()).toEqual([])
})

test('brand folders are mirrored free of charge, and resolved once when opened', async () => {
  const brand = sandbox.truth()[0]!.brandId
  sandbox.addFolder({ name: 'Rivals', kind: 'spectre', items: [brand, 'closed.example'] })
  const computer = new Computer(sandbox)
  await computer.run()
  expect(computer.items('Rivals')).toEqual([brand, 'closed.example'].sort())
  expect(meteredCount(sandbox)).toBe(0)
  computer.runner.setOpen(computer.folder('Rivals').key)
  await computer.sync()
  await computer.sync()
  expect(
    [...computer.ledger.savedItems.values()].map((saved) => saved.brand?.id ?? saved.unresolved).sort(),
  ).toEqual([brand, 'not_indexed'].sort())
  expect(paidFor()).toEqual(['folders.brands'])
})

test('an ad that one folder has yet to look up shows there once the user saves it into another', async () => {
  const theirs = sandbox.addFolder({ name: 'Theirs' })
  sandbox.addFolder({ name: 'Mine' })
  const computer = await inStep()
  sandbox.addItems(theirs, [a])
  sandbox.inject({ endpoint: 'folders.ads', fault: 500, times: Infinity })
  await computer.sync()
  expect(computer.items('Theirs')).toEqual([])
  computer.add('Mine', a)
  await computer.run()
  sandbox.clearFaults()
  await computer.wait(60 * minute)
  expect([computer.items('Theirs'), computer.items('Mine')]).toEqual([[a], [a]])
})

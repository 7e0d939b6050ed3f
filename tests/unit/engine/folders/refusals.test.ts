import { beforeEach, expect, test } from 'vitest'
import { a, ads, b, c, inStep, minute, openSandbox, sandbox, shared, writes } from './account'
import { onServer } from './computer'

beforeEach(() => openSandbox())

test('a 409 adopts the folder on create and asks on rename', async () => {
  const computer = await inStep()
  sandbox.addFolder({ name: 'Hooks', items: [a] })
  computer.create('Hooks')
  computer.add('Hooks', b)
  await computer.run()
  expect(sandbox.requests[0]!.status).toBe(409)
  expect([computer.items('Hooks'), onServer(sandbox, 'Hooks')]).toEqual([
    [a, b],
    [a, b],
  ])

  sandbox.addFolder({ name: 'Taken' })
  computer.rename('Hooks', 'Taken')
  await computer.wait(60 * minute)
  expect(computer.unsent).toEqual(['rename 1 refused'])
  computer.decide('discard', 'rename')
  expect(computer.names).toEqual(['Hooks', 'Taken'])
})

test('at the cap items stay marked, one request is spent, and what the cap does not count still goes', async () => {
  sandbox.user.savedAdCap = 2
  sandbox.addFolder({ name: 'One', items: [a, b] })
  sandbox.addFolder({ name: 'Two' })
  const computer = await inStep()
  computer.add('One', ...ads.slice(3, 13))
  await computer.run()
  computer.add('Two', c, a)
  computer.remove('One', b)
  await computer.wait(60 * minute)
  computer.add('One', b)
  computer.restart()
  await computer.sync()
  expect(sandbox.requests.filter(({ status }) => status === 429)).toHaveLength(1)
  expect([onServer(sandbox, 'One'), onServer(sandbox, 'Two')]).toEqual([[a, b], [a]])
  expect(computer.unsent).toEqual(['add 10 cap', 'add 1 cap'])
  expect(computer.items('One')).toHaveLength(12)

  await computer.wait(24 * 60 * minute)
  expect(sandbox.requests.filter(({ status }) => status === 429)).toHaveLength(2)
  sandbox.user.savedAdCap = 100
  computer.decide('retry', 'add')
  await computer.run()
  expect(computer.unsent).toEqual([])
})

test('at the cap, copying from someone else’s folder costs one request and not one an ad', async () => {
  sandbox.user.savedAdCap = 1
  sandbox.addFolder({ name: 'Own', items: [a] })
  sandbox.addFolder({ name: 'Copies' })
  shared('Theirs', 'view', ads.slice(3, 13))
  const computer = await inStep()
  computer.add('Copies', ...ads.slice(3, 13), a)
  await computer.sync()
  expect([computer.unsent, onServer(sandbox, 'Copies'), writes()]).toEqual([
    ['add 10 cap'],
    [a],
    ['saveAd', 'saveAd'],
  ])
})

test('at the folder cap a new folder waits, and goes once another is deleted', async () => {
  sandbox.user.folderCap = 1
  sandbox.addFolder({ name: 'Old' })
  const computer = await inStep()
  computer.create('New')
  computer.add('New', a)
  await computer.sync()
  expect(computer.unsent).toEqual(['create 1 cap', 'add 1 folder'])
  computer.delete('Old')
  await computer.run()
  expect(onServer(sandbox, 'New')).toEqual([a])
})

test('a forbidden save marks the folder view-only and keeps the additions here', async () => {
  shared('Theirs', 'view', [a])
  const computer = await inStep()
  computer.add('Theirs', b, c)
  await computer.sync()
  expect(computer.standing('Theirs')?.state).toBe('view-only')
  expect(computer.items('Theirs')).toEqual([a, b, c])
  expect(writes()).toEqual(['saveAd'])
})

test('a forbidden delete brings the folder back, and it can still be edited', async () => {
  shared('Theirs', 'edit', [a])
  const computer = await inStep()
  computer.delete('Theirs')
  await computer.run()
  computer.add('Theirs', b)
  await computer.run()
  expect([computer.items('Theirs'), onServer(sandbox, 'Theirs')]).toEqual([
    [a, b],
    [a, b],
  ])
  expect(computer.unsent).toEqual(['delete 1 refused'])
})

test('a 404 on a save parks that change and the folder stays synced', async () => {
  shared('Theirs', 'edit', [a])
  sandbox.behaviour.ownersOnly = true
  const computer = await inStep()
  computer.add('Theirs', b)
  await computer.wait(60 * minute)
  await computer.sync()
  expect([computer.unsent, writes(), computer.standing('Theirs')?.state]).toEqual([
    ['add 1 refused'],
    ['saveAd'],
    'synced',
  ])
})

test('one ad that always fails does not hold up the rest', async () => {
  sandbox.addFolder({ name: 'Hooks' })
  const computer = await inStep()
  computer.onRequest = ({ params }) =>
    'ad_id' in params && a.endsWith(`:${params.ad_id}`) && sandbox.inject({ fault: 500 })
  computer.add('Hooks', a, b, c)
  for (let ticks = 0; ticks < 6; ticks++) await computer.wait(5000)
  expect(onServer(sandbox, 'Hooks')).toEqual([b, c])
})

test('an account with no collections leaves everything working locally', async () => {
  sandbox.addFolder({ name: 'Hooks' })
  const computer = await inStep()
  sandbox.user.linked = false
  computer.add('Hooks', a, b)
  await computer.run()
  await computer.wait(60 * minute)
  expect([computer.items('Hooks'), computer.unsent, writes()]).toEqual([
    [a, b],
    ['add 2 no-collections'],
    ['saveAd'],
  ])
  sandbox.user.linked = true
  await computer.sync()
  expect(onServer(sandbox, 'Hooks')).toEqual([a, b])
})

import { beforeEach, expect, test } from 'vitest'
import { a, b, c, inStep, openSandbox, sandbox, shared, writes } from './account'
import { onServer } from './computer'

beforeEach(() => openSandbox())

test('undoing a deletion sends nothing if it had not left, and makes the folder anew if it had', async () => {
  sandbox.addFolder({ name: 'Hooks', items: [a, b] })
  const computer = await inStep()
  computer.delete('Hooks')()
  await computer.run()
  expect(writes()).toEqual([])

  const undo = computer.delete('Hooks')
  await computer.run()
  expect(sandbox.accounts.folders).toEqual([])
  undo()
  await computer.sync()
  expect([computer.names, onServer(sandbox, 'Hooks')]).toEqual([['Hooks'], [a, b]])
})

test('a deletion that the user has not confirmed is not sent', async () => {
  sandbox.addFolder({ name: 'Hooks', items: [a] })
  const computer = await inStep()
  computer.delete('Hooks', false)
  await computer.sync()
  expect([writes(), computer.unsent]).toEqual([[], ['delete 1 unconfirmed']])
  computer.decide('discard', 'delete')
  expect(computer.items('Hooks')).toEqual([a])
})

test('a folder taken off sync leaves its copy alone, and joins it again later', async () => {
  const folder = sandbox.addFolder({ name: 'Hooks', items: [a] })
  const computer = await inStep()
  computer.setSynced('Hooks', false)
  computer.add('Hooks', b)
  sandbox.addItems(folder, [c])
  await computer.sync()
  expect([computer.names, computer.items('Hooks'), writes()]).toEqual([['Hooks'], [a, b], []])
  computer.setSynced('Hooks', true)
  await computer.run()
  expect([computer.items('Hooks'), onServer(sandbox, 'Hooks'), writes()]).toEqual([
    [a, b, c],
    [a, b, c],
    ['saveAd'],
  ])
})

test('pending changes go to no other account, and resume with a new key of their own', async () => {
  sandbox.addFolder({ name: 'Hooks', items: [a] })
  const computer = await inStep()
  computer.add('Hooks', b)
  computer.create('New')
  await computer.run('folders.create')
  computer.key = sandbox.addKey(sandbox.addUser())
  computer.runner.restart(true)
  await computer.run()
  await computer.sync()
  expect(sandbox.accounts.folders).toHaveLength(1)
  expect(computer.standing('Hooks')?.state).toBe('other-account')
  expect(computer.items('Hooks')).toEqual([a, b])
  expect(writes()).toEqual([])

  computer.key = sandbox.addKey()
  computer.runner.restart(true)
  await computer.run()
  expect([onServer(sandbox, 'Hooks'), onServer(sandbox, 'New')]).toEqual([[a, b], []])
})

test('changes that another computer left in the library wait for the user’s word', async () => {
  sandbox.addFolder({ name: 'Hooks' })
  const computer = await inStep()
  computer.add('Hooks', a)
  computer.device = 'desktop'
  computer.restart()
  computer.add('Hooks', b)
  await computer.sync()
  expect([onServer(sandbox, 'Hooks'), computer.unsent]).toEqual([[b], ['add 1 foreign']])
  computer.decide('retry', 'add')
  await computer.run()
  expect(onServer(sandbox, 'Hooks')).toEqual([a, b])
})

test('a new folder is not taken for someone else’s of the same name', async () => {
  const computer = await inStep()
  computer.online = false
  await computer.sync()
  computer.create('Hooks')
  computer.add('Hooks', a)
  const theirs = shared('Hooks', 'edit')
  computer.online = true
  await computer.sync()
  await computer.sync()
  expect([theirs.items, computer.names, computer.unsent]).toEqual([[], ['Hooks', 'Hooks'], []])
})

test('a folder that is made while sync is paused belongs to the key in use', async () => {
  const computer = await inStep()
  const other = sandbox.addUser()
  computer.key = sandbox.addKey(other)
  computer.runner.restart(true, true)
  await computer.run()
  computer.create('New')
  await computer.sync()
  expect(sandbox.requests.map(({ endpoint }) => endpoint)).toEqual(['account.me'])
  computer.runner.restart(true)
  await computer.run()
  expect(sandbox.accounts.folders).toMatchObject([{ name: 'New', ownerId: other.id }])
})

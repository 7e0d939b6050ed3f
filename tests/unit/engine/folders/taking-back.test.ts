import { beforeEach, expect, test } from 'vitest'
import { a, b, c, inStep, minute, openSandbox, sandbox, shared, writes } from './account'
import { commandsOn } from './commands'
import { onServer } from './computer'

beforeEach(() => openSandbox())

test('undoing “on this computer only” gives the folder back to its own account, with its unsent changes', async () => {
  sandbox.addFolder({ name: 'Hooks', items: [a, b] })
  const computer = await inStep()
  const commands = commandsOn(computer)
  computer.key = sandbox.addKey(sandbox.addUser())
  computer.runner.restart(true)
  await computer.run()
  computer.remove('Hooks', a)
  computer.add('Hooks', c)
  await commands['folders.setSynced'](computer.folder('Hooks').key, false)
  await commands.undo()
  await computer.sync()
  expect([computer.standing('Hooks')?.state, writes()]).toEqual(['other-account', []])

  computer.key = sandbox.key
  computer.runner.restart(true)
  await computer.run()
  expect([computer.items('Hooks'), onServer(sandbox, 'Hooks')]).toEqual([
    [b, c],
    [b, c],
  ])
})

test('undoing a deletion that found no connection sends nothing', async () => {
  shared('Theirs', 'edit', [a, b])
  const computer = await inStep()
  sandbox.behaviour.listsSharedFolders = false
  computer.online = false
  const undo = computer.delete('Theirs')
  await computer.run()
  undo()
  computer.online = true
  await computer.wait(minute)
  expect([writes(), computer.items('Theirs'), computer.unsent]).toEqual([[], [a, b], []])
})

test('a folder whose deletion is refused, discarded or undone comes back with the user’s own files', async () => {
  shared('Theirs', 'edit', [a])
  const computer = await inStep()
  const whole = ['local:1', a]
  computer.add('Theirs', 'local:1')
  computer.delete('Theirs')()
  expect(computer.items('Theirs')).toEqual(whole)
  computer.delete('Theirs')
  computer.decide('discard', 'delete')
  expect(computer.items('Theirs')).toEqual(whole)
  computer.delete('Theirs')
  await computer.run()
  expect([computer.items('Theirs'), writes(), computer.unsent]).toEqual([
    whole,
    ['delete'],
    ['delete 1 refused'],
  ])
})

test('a folder that is brought back does not join a server folder that has been mirrored again', async () => {
  sandbox.addFolder({ name: 'Hooks', items: [a] })
  const computer = await inStep()
  computer.setSynced('Hooks', false)
  computer.rename('Hooks', 'My hooks')
  const undo = computer.delete('My hooks')
  await computer.sync()
  undo()
  computer.setSynced('My hooks', true)
  await computer.run()
  expect([onServer(sandbox, 'Hooks'), onServer(sandbox, 'My hooks')]).toEqual([[a], [a]])
})

test.each([
  ['add', 'folders.saveAd'],
  ['remove', 'folders.remove'],
] as const)(
  'a change (%s) that is discarded just after it left ends as the server has it',
  async (action, endpoint) => {
    sandbox.addFolder({ name: 'Hooks', items: [a] })
    const computer = await inStep()
    computer[action]('Hooks', action === 'add' ? b : a)
    await computer.run(endpoint)
    await computer.step()
    computer.decide('discard', action)
    await computer.run()
    expect(computer.items('Hooks')).toEqual(onServer(sandbox, 'Hooks'))
  },
)

test('undo takes out a brand that the service has given another name, unless it was there before', async () => {
  sandbox.user.trackedBrandCap = 5
  const [had, added] = new Set(sandbox.truth().map(({ brandId }) => brandId))
  sandbox.addFolder({ name: 'Rivals', kind: 'spectre', items: [had!] })
  const computer = await inStep()
  const commands = commandsOn(computer)
  await commands['folders.add'](computer.folder('Rivals').key, [`https://${had}`, `https://${added}`])
  await computer.run()
  await commands.undo()
  await computer.run()
  expect([computer.items('Rivals'), onServer(sandbox, 'Rivals')]).toEqual([[had], [had]])
})

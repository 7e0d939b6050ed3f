import { expect, test } from 'vitest'
import { inStep, minute, openSandbox, paidFor, sandbox } from './account'

test('100 folders on Starter take under a third of the hour’s requests, and each has its turn', async () => {
  openSandbox({ tier: 'starter' })
  const folders = Array.from({ length: 100 }, (_, at) => sandbox.addFolder({ name: `Folder ${at}` }))
  const computer = await inStep()
  for (let hours = 0; hours < 5; hours++) {
    computer.runner.setOpen(computer.folder('Folder 7').key)
    for (let ticks = 0; ticks < 120; ticks++) await computer.wait(30_000)
  }
  const looks = sandbox.requests.flatMap(({ params }) => params?.folder_id ?? [])
  expect(sandbox.requests.length / 5).toBeLessThan(100)
  expect(new Set(looks).size).toBe(100)
  expect(looks.filter((id) => id === folders[7]!.id).length).toBeGreaterThan(100)
  expect(paidFor()).toEqual([])

  sandbox.requests.length = 0
  for (let minutes = 0; minutes < 24 * 60; minutes++) await computer.wait(minute)
  expect(sandbox.requests.length, 'in a day left alone').toBeLessThan(450)
})

test('on focus the open folder is looked at first, and switching windows all the time adds little', async () => {
  openSandbox({ tier: 'starter' })
  const folders = Array.from({ length: 20 }, (_, at) => sandbox.addFolder({ name: `Folder ${at}` }))
  const computer = await inStep()
  computer.runner.setOpen(computer.folder('Folder 7').key)
  for (let times = 0; times < 360; times++) {
    sandbox.advance(10_000)
    computer.runner.wake()
    await computer.wait(0)
  }
  expect(sandbox.requests[0]!.params!.folder_id).toBe(folders[7]!.id)
  expect(sandbox.requests.length).toBeLessThan(150)
})

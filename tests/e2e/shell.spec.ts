import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, readdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { appCommand, expect, test, type Running } from '../support/app'

const isVisible = ({ app }: Running) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isVisible()))
const closeWindow = ({ app }: Running) =>
  app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close())

/** Asks through Electron, which follows the page across reloads and crashes. */
const sessionOf = ({ app }: Running) =>
  app.evaluate(({ BrowserWindow }) =>
    Promise.race([
      BrowserWindow.getAllWindows()[0]!
        .webContents.executeJavaScript("swipekeep.invoke('session.get').then((outcome) => outcome.value)")
        .catch(() => undefined),
      new Promise((resolve) => setTimeout(resolve, 2000)),
    ]),
  )

/** Does something that opens another library, and waits for the page that belongs to it. */
async function reloading({ page }: Running, work: () => Promise<unknown>) {
  // The reload may overtake the answer.
  await Promise.all([page.waitForEvent('load'), work().catch(() => undefined)])
}

test('one window: it outlives a close while busy, answers a second start, survives a crash and is remembered', async ({
  launch,
  home,
}) => {
  const first = await launch()
  await first.invoke('session.skip')
  await first.invoke('session.setTheme', { theme: 'dark' })
  const bounds = { x: 40, y: 60, width: 1100, height: 700 }
  await first.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]!.setBounds(to), bounds)

  await test.step('the menu and the clock reach the page', async () => {
    await first.page.evaluate(
      'window.heard = {}; swipekeep.listen((name, payload) => (heard[name] = payload))',
    )
    await first.app.evaluate(({ Menu }) => {
      const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu!.items)
      items.find(({ label }) => label === 'Downloads')!.click()
    })
    await expect
      .poll(() => first.page.evaluate('heard'))
      .toMatchObject({ 'shell.requested': { route: '/downloads' }, 'clock.ticked': expect.any(Number) })
  })

  await test.step('a second start brings back a window that was closed while busy', async () => {
    await first.invoke('shell.setBusy', { busy: true })
    await closeWindow(first)
    await expect.poll(() => isVisible(first)).toEqual([false])
    const { executablePath, args, env } = appCommand(home)
    expect(await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')).toEqual([0, null])
    await expect.poll(() => isVisible(first)).toEqual([true])
  })

  await test.step('a closed app quits when its work ends', async () => {
    await closeWindow(first)
    if (process.platform === 'darwin') return first.quit()
    const exited = once(first.app.process(), 'exit')
    await first.invoke('shell.setBusy', { busy: false })
    expect(await exited).toEqual([0, null])
    expect(existsSync(join(home, 'library', 'lock.json'))).toBe(false)
  })

  const second = await launch()
  expect(await second.invoke('session.get')).toMatchObject({ firstStart: false, theme: 'dark' })
  expect(await second.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true)
  expect(
    await second.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds()),
  ).toEqual(bounds)

  await test.step('the search process starts again after a crash', async () => {
    const searchProcess = async () => {
      await second.invoke('shell.connectIndex', { name: 'test' })
      const metrics = await second.app.evaluate(({ app }) => app.getAppMetrics())
      return metrics.find(({ name }) => name === 'Swipekeep search')?.pid ?? 0
    }
    await expect.poll(searchProcess).toBeGreaterThan(0)
    const crashed = await searchProcess()
    await second.app.evaluate((_electron, pid) => process.kill(pid, 'SIGKILL'), crashed)
    await expect.poll(async () => [0, crashed].includes(await searchProcess())).toBe(false)
  })

  await test.step('a crashed page comes back', async () => {
    await second.app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!
      const reloaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(true)))
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      return reloaded
    })
    await expect.poll(() => sessionOf(second)).toMatchObject({ library: { status: 'open' } })
  })
})

test('a library on a drive is found after damaged settings, never recreated, and relinked at a new path', async ({
  launch,
  home,
}) => {
  const [drive, otherDrive] = [join(home, 'drive'), join(home, 'other drive')]
  await mkdir(drive)
  await writeFile(join(drive, 'holiday.txt'), '')

  const first = await launch()
  await first.choose(drive)
  await reloading(first, () => first.invoke('session.chooseLibrary', { to: 'create' }))
  const { library, device } = await first.invoke('session.get')
  expect(library).toMatchObject({ status: 'open', folder: join(drive, 'Swipekeep Library') })
  await first.invoke('journal.append', { put: { dropped: [{ key: 'meta:1', droppedAt: 1 }] } })
  await first.kill()

  for (const damage of ['', '\0'.repeat(200), '{"device": "a", "libr']) {
    await writeFile(join(home, 'profile', 'settings.json'), damage)
    const mended = await launch()
    expect(await mended.invoke('session.get')).toMatchObject({ library, device })
    await mended.quit()
  }

  await rename(drive, otherDrive)
  await mkdir(drive)
  const unplugged = await launch()
  expect(await unplugged.attempt('session.retryLibrary')).toMatchObject({
    error: { code: 'library_unavailable' },
  })
  await unplugged.choose(join(home, 'profile'))
  expect(await unplugged.attempt('session.chooseLibrary', { to: 'open' })).toMatchObject({
    error: { message: expect.stringContaining('not a Swipekeep library') },
  })
  expect((await unplugged.invoke('session.get')).library).toMatchObject({
    status: 'unavailable',
    folder: library.folder,
  })
  expect(await readdir(drive)).toEqual([])

  await unplugged.choose(otherDrive)
  expect(await unplugged.invoke('session.chooseLibrary', { to: 'open' })).toBe(true)
  expect((await unplugged.invoke('session.get')).library).toEqual({
    ...library,
    folder: join(otherDrive, 'Swipekeep Library'),
  })
  expect((await unplugged.invoke('journal.read', {})).lines).toContain('meta:1')

  await test.step('and then moved, with the window still on it', async () => {
    const [from, folder] = [join(otherDrive, 'Swipekeep Library'), drive]
    await unplugged.choose(join(from, 'media'))
    expect(await unplugged.attempt('session.moveLibrary')).toMatchObject({ error: { code: 'invalid_input' } })

    await unplugged.choose(folder)
    await unplugged.page.evaluate(
      "swipekeep.listen((name) => name === 'session.moving' && (window.moving = true))",
    )
    expect(await unplugged.invoke('session.moveLibrary')).toEqual({ folder })
    expect(await unplugged.page.evaluate('window.moving')).toBe(true)
    expect((await unplugged.invoke('session.get')).library).toEqual({ ...library, folder })
    expect((await unplugged.invoke('journal.read', {})).lines).toContain('meta:1')
    expect(await readdir(otherDrive)).toEqual(['holiday.txt'])
  })
})

test('the demo has its own library, is remembered on the same address, and can be left', async ({
  launch,
}) => {
  const first = await launch()
  const own = await first.invoke('session.get')
  await reloading(first, async () => {
    // An edit that the old page sends just too late must not land in the new library.
    await first.page.evaluate(`swipekeep.invoke('session.startDemo')
      swipekeep.invoke('journal.append', { put: { dropped: [{ key: 'meta:late', droppedAt: 1 }] } })`)
  })
  const demo = await first.invoke('session.get')
  expect(demo).toMatchObject({ firstStart: false, connection: { mode: 'demo' }, library: { status: 'open' } })
  expect(demo.libraryId).not.toBe(own.libraryId)
  expect((await first.invoke('journal.read', {})).lines).not.toContain('meta:late')
  await first.quit()

  const second = await launch()
  expect(await second.invoke('session.get')).toEqual({ ...demo, serviceId: expect.any(String) })
  const call = { endpoint: 'account.me', params: {} } as const
  expect(await second.invoke('service.call', { call, priority: 'user', purpose: 'account' })).toHaveProperty(
    'userId',
  )

  await test.step('its service starts again after a crash', async () => {
    await second.app.evaluate(({ app }) => {
      process.kill(app.getAppMetrics().find(({ name }) => name === 'Swipekeep demo')!.pid, 'SIGKILL')
    })
    const asked = () => second.attempt('service.call', { call, priority: 'user', purpose: 'account' })
    await expect.poll(asked).toMatchObject({ ok: true })
  })

  await reloading(second, () => second.invoke('session.leaveDemo'))
  expect(await second.invoke('session.get')).toEqual({ ...own, firstStart: false })
  await expect(fetch(demo.connection!.address)).rejects.toThrow()
})

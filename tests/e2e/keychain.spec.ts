import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { mediaPath } from '@contract/media-path'
import { test as base, expect, type Running } from '../support/app'

const key = 'first-key-5f2a9c41d7e8'
const secondKey = 'second-key-b3106e77c2'
const signature = 'signed-8d1f03'
const picture = await readFile('resources/icons/icon-256.png')

/** A loopback server that writes down every request whole, which is what these tests are about. */
async function witness(answer: RequestListener) {
  const requests: string[] = []
  const server = createServer((request, response) => {
    requests.push([request.url, ...request.rawHeaders].join(' '))
    answer(request, response)
  })
  server.on('connect', ({ url }, socket) => {
    requests.push(`CONNECT ${url}`)
    socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => server.close().closeAllConnections()
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close }
}
type Witness = Awaited<ReturnType<typeof witness>>

const test = base.extend<{ hosts: { service: Witness; media: Witness }; keyring: Record<string, string> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  hosts: async ({}, use) => {
    const media = await witness((_request, response) => response.end(picture))
    const service = await witness(({ url = '', headers }, response) => {
      const reply = (status: number, body: unknown) =>
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
      const sent = String(headers['x-api-key'])
      if (url.startsWith('/website')) return response.end('<!doctype html><p>Welcome')
      if (url.startsWith('/moved')) return response.writeHead(302, { location: media.url }).end()
      if (sent !== key && sent !== secondKey)
        return reply(401, { error: { code: sent === 'revoked' ? 'revoked_api_key' : 'invalid_api_key' } })
      if (url === '/v1/me') return reply(200, { user_id: 'user-1', is_active: true })
      const data = url.startsWith('/v1/meta-ads') ? [{ id: '7', image_url: `${media.url}/${signature}` }] : []
      reply(200, { data, pagination: { page: 1, page_size: 100, total: data.length, total_pages: 1 } })
    })
    await use({ service, media })
    service.close()
    media.close()
  },
  /** The environment of an unlocked GNOME keyring, on a bus and in a folder of its own. */
  keyring: async ({ home }, use) => {
    const folder = join(home, 'keyring')
    await mkdir(folder, { mode: 0o700 })
    const unlock = 'printf password | gnome-keyring-daemon --unlock --components=secrets >/dev/null'
    const bus = spawn(
      'dbus-run-session',
      ['--', 'sh', '-c', `${unlock}; echo $DBUS_SESSION_BUS_ADDRESS; cat`],
      {
        env: { PATH: process.env.PATH, HOME: folder, XDG_RUNTIME_DIR: folder },
        stdio: ['pipe', 'pipe', 'ignore'],
      },
    )
    await use({ DBUS_SESSION_BUS_ADDRESS: String(await once(bus.stdout, 'data')).trim() })
    bus.stdin.end()
    await once(bus, 'exit')
  },
})

async function filesHolding(home: string, text: string) {
  const entries = await readdir(home, { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))
  const contents = await Promise.all(files.map((file) => readFile(file)))
  expect(files).toContain(join(home, 'profile', 'logs', 'main.log'))
  return files.filter(
    (_file, at) => contents[at]!.includes(text) || contents[at]!.includes(text, 0, 'utf16le'),
  )
}

/** Finds an ad, shows its picture and writes both secrets to the log. Gives all that the page could learn. */
async function useAccount({ app, page, invoke }: Running, media: Witness) {
  const call = { endpoint: 'meta.search', params: {} } as const
  const found = await invoke('service.call', { call, priority: 'user', purpose: 'search' })
  const shown = await page.evaluate(
    async (path) => (await (await fetch(path)).blob()).size,
    mediaPath('meta:7', 'picture'),
  )
  expect(shown).toBe(picture.length)
  await app.evaluate((_electron, text) => console.error(new Error(text)), `${key} ${media.url}/${signature}`)
  const diagnostics = await invoke('shell.diagnostics')
  expect(diagnostics).toContain(`[key] ${media.url}/[…]`)
  return JSON.stringify([found, diagnostics, await invoke('session.get'), await invoke('service.state')])
}

const secrets = new RegExp(`${key}|${signature}`)

test.describe('on Linux', () => {
  test.skip(
    process.platform !== 'linux',
    'Only Linux can run with a keychain of the test’s own, or with none.',
  )

  test('with a keyring the key outlives a restart, is in no file, and is asked for again when it cannot be read', async ({
    hosts: { service, media },
    keyring,
    launch,
    home,
  }) => {
    const withKeyring = { env: keyring, args: ['--password-store=gnome-libsecret'] }
    const first = await launch(withKeyring)
    await first.invoke('session.connect', { key, address: service.url })
    await first.quit()

    const second = await launch(withKeyring)
    const { connection, library } = await second.invoke('session.get')
    expect(connection).toEqual({ mode: 'account', address: service.url, keyStorage: 'keychain' })
    expect(await useAccount(second, media)).not.toMatch(secrets)
    expect(media.requests.join()).not.toContain(key)
    await second.quit()
    expect(await filesHolding(home, key)).toEqual([])

    const keyFile = join(home, 'profile', 'key.json')
    await writeFile(keyFile, JSON.stringify({ sealed: btoa('v11 sealed on another computer') }))
    const third = await launch(withKeyring)
    const asking = await third.invoke('session.get')
    expect(asking).toMatchObject({ firstStart: false, keyNeededFor: service.url, library })
    expect(asking.connection).toBeUndefined()

    await third.invoke('session.connect', { key: secondKey, address: service.url })
    await third.invoke('session.disconnect')
    expect(await third.invoke('session.get')).toEqual({ ...asking, keyNeededFor: undefined })
    expect(JSON.parse(await readFile(keyFile, 'utf8'))).toEqual({})
  })

  test('each way of failing to connect has its own answer, and with no keyring the key stays in memory', async ({
    hosts: { service, media },
    launch,
    home,
  }) => {
    const first = await launch()
    expect(await first.invoke('session.get')).toMatchObject({ firstStart: true, hasKeychain: false })
    const failure = async (key: string, address: string) => {
      const outcome = await first.attempt('session.connect', { key, address })
      return outcome.ok || outcome.error.code
    }
    const stopped = await witness(() => undefined)
    stopped.close()
    expect(await failure('wrong', service.url)).toBe('invalid_api_key')
    expect(await failure('revoked', service.url)).toBe('revoked_api_key')
    expect(await failure(key, stopped.url)).toBe('unreachable')
    expect(await failure(key, `${service.url}/website`)).toBe('bad_reply')
    expect(await failure(key, `${service.url}/moved`)).toBe('bad_reply')
    expect(await failure(key, '')).toBe('invalid_input')
    expect(media.requests).toEqual([])
    expect(await first.invoke('session.get')).toMatchObject({ firstStart: true })

    await first.invoke('session.connect', { key: ` ${key}\u200b\n`, address: ` ${service.url}/v1/ ` })
    expect(await failure('wrong', service.url)).toBe('invalid_api_key')
    const { connection } = await first.invoke('session.get')
    expect(connection).toEqual({ mode: 'account', address: service.url, keyStorage: 'memory' })
    expect(await useAccount(first, media)).not.toMatch(secrets)
    await first.quit()
    expect(await filesHolding(home, key)).toEqual([])

    service.requests.length = 0
    const second = await launch()
    expect(await second.invoke('session.get')).toMatchObject({ firstStart: false, keyNeededFor: service.url })
    await second.quit()
    expect(service.requests).toEqual([])
  })
})

test('a key from the environment connects at once, is neither stored nor handed on, and no other host is contacted', async ({
  hosts: { service, media },
  launch,
  home,
}) => {
  // Whatever is meant for a host that is not on this computer would arrive here.
  const outside = await witness((_request, response) => response.end())
  const args = [`--proxy-server=${outside.url}`]
  const managed = await launch({ service: { url: `${service.url}/v1`, key }, args })
  expect(await managed.invoke('session.get')).toMatchObject({
    firstStart: false,
    connection: { mode: 'account', address: service.url, keyStorage: 'environment' },
  })
  expect(await useAccount(managed, media)).not.toMatch(secrets)
  expect(media.requests.join()).not.toContain(key)

  const script = join(home, 'environment.cjs')
  await writeFile(script, 'process.parentPort.postMessage(JSON.stringify(process.env))')
  const inherited = await managed.app.evaluate(
    ({ utilityProcess }, script) => new Promise((tell) => utilityProcess.fork(script).once('message', tell)),
    script,
  )
  expect(inherited).toContain('SWIPEKEEP_HOME')
  expect(inherited).not.toContain(key)
  await managed.quit()
  expect(await filesHolding(home, key)).toEqual([])
  outside.close()
  expect(outside.requests).toEqual([])
})

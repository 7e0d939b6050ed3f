import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { copyFile, mkdir, readFile, symlink, writeFile } from 'node:fs/promises'
import { createServer, type AddressInfo } from 'node:net'
import { join, relative, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { mediaPath } from '@contract/media-path'
import { expect, test, type Running } from '../support/app'

/** A loopback port that counts whatever arrives, by TCP or UDP. */
async function listen() {
  const seen = { contacts: 0 }
  const tcp = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1')
  await once(tcp, 'listening')
  const { port } = tcp.address() as AddressInfo
  const udp = createSocket('udp4').bind(port, '127.0.0.1')
  tcp.on('connection', () => seen.contacts++).unref()
  udp.on('message', () => seen.contacts++).unref()
  return { host: `127.0.0.1:${port}`, seen }
}

/** Notes what the desktop is asked to open, and opens nothing. */
async function watchDesktop({ app }: Running) {
  const asked = await app.evaluateHandle(({ shell }) => {
    const asked: string[] = []
    shell.openExternal = async (url) => void asked.push(`link ${url}`)
    shell.openPath = async (path) => (asked.push(`open ${path}`), '')
    shell.showItemInFolder = (path) => void asked.push(`reveal ${path}`)
    return asked
  })
  return () => asked.jsonValue()
}

test('the page is shut in: no Node, no network, no other page, no devices', async ({ launch, home }) => {
  const { host, seen } = await listen()
  const running = await launch()
  const { app, page } = running

  await test.step('it is sandboxed and sees only the bridge', async () => {
    expect(await page.evaluate('[typeof process, typeof require, ...Object.keys(swipekeep)].join()')).toBe(
      'undefined,undefined,invoke,listen,pathOf',
    )
    expect(
      await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0]!['getLastWebPreferences']()),
    ).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false, webviewTag: false })
  })

  await test.step('its policy names no host and runs no injected script', async () => {
    const policy = await page.evaluate(async () => (await fetch('/')).headers.get('content-security-policy'))
    expect(policy).toContain("default-src 'none'")
    expect(policy).not.toMatch(/http|ws:|\*|'unsafe-eval'/)
    await page.evaluate(() =>
      document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' })),
    )
    expect(await page.evaluate('typeof ran')).toBe('undefined')
  })

  await test.step('it reaches no host, even where the policy does not apply', async () => {
    const results = await page.evaluate(async (host) => {
      const peer = new RTCPeerConnection({
        iceServers: [
          { urls: [`stun:${host}`, `turn:${host}?transport=tcp`], username: 'a', credential: 'b' },
        ],
      })
      peer.createDataChannel('')
      const gathered = new Promise(
        (done) => (peer.onicecandidate = ({ candidate }) => candidate ?? done(true)),
      )
      await peer.setLocalDescription()
      await Promise.race([gathered, new Promise((done) => setTimeout(done, 1000))])
      const picture = Object.assign(new Image(), { src: `http://${host}/picture` })
      return (await Promise.allSettled([fetch(`http://${host}/`), picture.decode()])).map(
        ({ status }) => status,
      )
    }, host)
    expect(results).toEqual(['rejected', 'rejected'])
    await expect(app.evaluate(({ net }, host) => net.fetch(`http://${host}/`), host)).rejects.toThrow(/PROXY/)
    expect(seen.contacts).toBe(0)
  })

  await test.step('it is refused every permission but the clipboard', async () => {
    const states = await page.evaluate(async () => {
      const names = [
        'camera',
        'microphone',
        'geolocation',
        'notifications',
        'clipboard-write',
      ] as PermissionName[]
      return Promise.all(names.map(async (name) => (await navigator.permissions.query({ name })).state))
    })
    expect(states).toEqual(['denied', 'denied', 'denied', 'denied', 'granted'])
    expect(await app.evaluate(({ session }) => session.defaultSession.getSpellCheckerLanguages())).toEqual([])
  })

  await test.step('it opens only web links, and only in the browser', async () => {
    const opened = await watchDesktop(running)
    for (const url of [
      pathToFileURL(home).href,
      'javascript:alert(1)',
      'swipekeep://app/',
      'mailto:a@b.test',
      'x',
    ])
      expect(await running.attempt('shell.openLink', { url })).toMatchObject({
        error: { code: 'invalid_input' },
      })
    await running.invoke('shell.openLink', { url: ` HTTP://${host}/a b` })
    expect(await page.evaluate((url) => window.open(url), `http://${host}/`)).toBeNull()
    expect(await opened()).toEqual([`link http://${host}/a%20b`])
  })

  await test.step('main checks what it is asked, and who asks', async () => {
    for (const asked of ["'constructor'", "'journal.append', { put: 1 }", "'session.connect', null"])
      expect(await page.evaluate(`swipekeep.invoke(${asked})`)).toMatchObject({
        error: { code: 'invalid_input' },
      })
    const stranger = app.evaluate(async ({ app, BrowserWindow }) => {
      const preload = `${app.getAppPath()}/out/preload/index.cjs`
      const other = new BrowserWindow({ show: false, webPreferences: { preload, javascript: true } })
      other.webContents.removeAllListeners('did-navigate')
      await other.loadURL('data:text/html,')
      return other.webContents
        .executeJavaScript("swipekeep.invoke('session.get')")
        .finally(() => other.destroy())
    })
    await expect(stranger).rejects.toThrow(/own page/)
  })

  await test.step('it cannot navigate away', async () => {
    const leave = (url: string, until: 'will-frame-navigate' | 'did-finish-load') =>
      app.evaluate(
        async ({ BrowserWindow }, [url, until]) => {
          const contents = BrowserWindow.getAllWindows()[0]!.webContents
          const happened = new Promise((done) => contents.once(until as 'did-finish-load', () => done(true)))
          void contents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
          await happened
        },
        [url, until],
      )
    await page.evaluate('window.stayed = true')
    for (const url of [
      `http://${host}/`,
      `swipekeep://app${mediaPath('meta:1', 'picture')}`,
      'swipekeep://other/',
    ])
      await leave(url, 'will-frame-navigate')
    expect(await page.evaluate('window.stayed')).toBe(true)
    expect(seen.contacts).toBe(0)

    await leave('about:blank', 'did-finish-load')
    await expect
      .poll(() => page.evaluate("location.origin + ' ' + window.stayed").catch(String))
      .toBe('swipekeep://app undefined')
  })
})

test('the page cannot read or open anything outside the library, even one that was tampered with', async ({
  launch,
  home,
}) => {
  const [outside, media] = [join(home, 'private.png'), join(home, 'library', 'media')]
  await copyFile('resources/icons/icon-256.png', outside)
  await mkdir(media, { recursive: true })
  await copyFile(outside, join(media, 'kept.png'))
  await writeFile(join(media, 'setup.bat'), 'rem')
  await symlink(outside, join(media, 'link.png')).catch((error) => {
    // Windows lets only an administrator or a developer make one.
    if (process.platform !== 'win32') throw error
  })

  const size = (await readFile(outside)).length
  const escapes = ['../private.png', 'media/../../private.png', outside, 'media/link.png']
  const files = ['media/kept.png', 'media/setup.bat', ...escapes].map((path, at) => {
    const [ad, hash] = [`meta:${at}`, String(at).repeat(64)]
    return { key: `${ad} picture`, ad, role: 'picture' as const, hash, path, type: 'image/png', size }
  })
  const journal = [
    { format: 1, library: 'tampered' },
    { seq: 1, at: 1, put: { files } },
  ]
  await writeFile(
    join(home, 'library', 'journal.jsonl'),
    journal.map((line) => `${JSON.stringify(line)}\n`),
  )

  const running = await launch()
  const opened = await watchDesktop(running)
  const read = (url: string) =>
    running.page.evaluate(
      (url) =>
        fetch(url).then(
          async (reply) => (reply.ok ? (await reply.blob()).size : reply.status),
          () => 'refused',
        ),
      url,
    )

  expect(await read(mediaPath('meta:0', 'picture'))).toBe(size)
  for (const { ad, path } of files.slice(2)) expect(await read(mediaPath(ad, 'picture')), path).toBe(404)
  for (const { ad } of files) await running.attempt('shell.openFile', { key: ad, role: 'picture' })
  expect(await opened()).toEqual([`open ${join(media, 'kept.png')}`, `reveal ${join(media, 'setup.bat')}`])

  const way = relative(resolve('out/renderer'), outside)
  const tries = [
    `/${way}`,
    `/${encodeURIComponent(way)}`,
    mediaPath(outside, 'picture'),
    '/%E0%A4',
    '/%00',
    '/library',
  ]
  for (const url of tries) expect(await read(url), url).toBe(404)
  expect(await read(pathToFileURL(outside).href)).toBe('refused')

  await test.step('a file is imported only once the user has picked or dropped it', async () => {
    const importing = (path: string) => running.attempt('library.import', { paths: [path] })
    expect(await importing(outside)).toMatchObject({ error: { code: 'invalid_input' } })
    await running.choose(outside)
    expect(await running.invoke('session.pickFiles', {})).toEqual([outside])
    expect(await importing(outside)).toMatchObject({ value: { added: [expect.stringMatching(/^local:/)] } })

    const dropped = resolve('resources/icons/icon.png')
    expect(await importing(dropped)).toMatchObject({ error: { code: 'invalid_input' } })
    const input = await running.page.evaluateHandle(() =>
      document.body.appendChild(Object.assign(document.createElement('input'), { type: 'file', id: 'drop' })),
    )
    await input.setInputFiles(dropped)
    expect(await running.page.evaluate('swipekeep.pathOf(drop.files[0])')).toBe(dropped)
    expect(await importing(dropped)).toMatchObject({ ok: true })
  })
})

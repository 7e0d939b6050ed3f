import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { createDispatcher, networkFailure } from '@main/api/network'
import { makeCertificate } from '../../support/office'

const folder = mkdtempSync(join(tmpdir(), 'network-'))
const servers = []
afterAll(() => {
  for (const server of servers) server.close()
  rmSync(folder, { recursive: true })
})

async function listen(server) {
  servers.push(server.listen(0, '127.0.0.1'))
  await once(server, 'listening')
  return `127.0.0.1:${server.address().port}`
}

// Windows comes without it.
const hasOpenssl = spawnSync('openssl', ['version']).status === 0

async function secureSite(name) {
  if (!hasOpenssl) return `https://${await listen(https.createServer())}`
  const { key, cert } = makeCertificate(folder, name)
  return `https://${await listen(https.createServer({ key, cert }, (_, reply) => reply.end('hello')))}`
}

const company = await secureSite('company')
const stranger = await secureSite('stranger')
// On Linux this is how a certificate joins the system's store. Elsewhere it would take an administrator.
process.env.SSL_CERT_FILE = join(folder, 'company.pem')
const onLinux = test.runIf(process.platform === 'linux')

const tunnels = []
function relay(socket, port) {
  tunnels.push(port)
  const onward = connect(port, '127.0.0.1')
  for (const end of [socket, onward]) end.on('error', () => end.destroy())
  socket.pipe(onward).pipe(socket)
}
const proxy = await listen(
  http.createServer().on('connect', ({ url }, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    relay(socket, Number(url.split(':')[1]))
  }),
)
const lockedProxy = await listen(
  http.createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 407 Sign in\r\n\r\n')),
)
/** Speaks SOCKS 5 a byte at a time, as a network may deliver it. Method 255 is "none of yours", so it wants a password. */
const socks = (method, outcome = 0) =>
  createServer({ noDelay: true }, async (socket) => {
    const say = async (...bytes) => {
      for (const byte of bytes) await new Promise((sent) => socket.write(Buffer.of(byte), sent))
    }
    socket.once('data', () => {
      socket.once('data', async (request) => {
        await say(5, outcome, 0, 1, 127, 0, 0, 1, 0, 0)
        const host = request.subarray(5, -2).toString()
        if (!outcome && host === '127.0.0.1') relay(socket, request.readUInt16BE(request.length - 2))
      })
      void say(5, method)
    })
    socket.on('error', () => socket.destroy())
  })
const [openSocks, lockedSocks, barringSocks] = await Promise.all(
  [socks(0), socks(255), socks(0, 2)].map(listen),
)
const hangsUp = await listen(createServer((socket) => socket.once('data', () => socket.destroy())))
const closed = await listen(createServer())
servers.pop().close()

async function get(origin, route, signal?) {
  const dispatcher = createDispatcher({ resolveProxy: async () => route })
  try {
    return await (await dispatcher.request({ origin, path: '/', method: 'GET', signal })).body.text()
  } catch (error) {
    return networkFailure(error)
  } finally {
    await dispatcher.destroy()
  }
}

onLinux('a company certificate that the system trusts is trusted', async () => {
  expect(await get(company, 'DIRECT')).toBe('hello')
})

onLinux('requests go through the office proxy, or the next one when the first is down', async () => {
  tunnels.length = 0
  expect(await get(company, `PROXY ${proxy}`)).toBe('hello')
  expect(await get(company, `PROXY ${closed}; PROXY ${proxy}; DIRECT`)).toBe('hello')
  expect(await get(company, `SOCKS5 ${openSocks}`)).toBe('hello')
  expect(tunnels).toHaveLength(3)
})

test.runIf(hasOpenssl)('an untrusted certificate is named as such, with or without a proxy', async () => {
  for (const route of ['DIRECT', `PROXY ${proxy}`])
    expect(await get(stranger, route)).toMatchObject({ code: 'untrusted_certificate' })
})

test.each([
  ['is down', `PROXY ${closed}`, /proxy cannot be reached/],
  ['wants a password', `PROXY ${lockedProxy}`, /proxy wants a sign-in/],
  ['wants one after another was down', `PROXY ${closed}; PROXY ${lockedProxy}`, /proxy wants a sign-in/],
  ['is SOCKS and wants a password', `SOCKS5 ${lockedSocks}`, /proxy wants a sign-in/],
  ['bars the host', `SOCKS5 ${barringSocks}`, /proxy did not connect to 127/],
  ['hangs up', `SOCKS5 ${hangsUp}`, /proxy cannot be reached/],
  ['is of a kind that cannot be used', `SOCKS ${closed}`, /SOCKS 4 proxy/],
])('a proxy that %s is named as the cause, and never bypassed', async (_, route, message) => {
  expect(await get(company, route)).toMatchObject({
    code: 'unreachable',
    message: expect.stringMatching(message),
    details: { proxy: true },
  })
})

test('a request that never left is told apart from one that may have arrived', async () => {
  expect(await get(`http://${closed}`, 'DIRECT')).toMatchObject({ code: 'unreachable' })
  expect(await get(`https://${hangsUp}`, 'DIRECT')).toMatchObject({ code: 'unreachable' })
  expect(await get(`http://${hangsUp}`, 'DIRECT')).toMatchObject({ code: 'no_reply' })
  expect(await get(`http://${hangsUp}`, 'DIRECT', AbortSignal.abort())).toMatchObject({ code: 'cancelled' })
})

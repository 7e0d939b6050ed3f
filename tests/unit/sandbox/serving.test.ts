import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileTypeFromBuffer } from 'file-type'
import { imageSize } from 'image-size'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startTestSandbox } from '../../support/sandbox'
import { caller, day } from './client'

const bytes = async (response) => Buffer.from(await response.arrayBuffer())

async function start(options = {}) {
  const sandbox = await startTestSandbox(options)
  onTestFinished(() => sandbox.close())
  const send = (path, init = {}) =>
    fetch(`${sandbox.url}/v1${path}`, { headers: { 'X-API-Key': sandbox.key }, ...init })
  const get = async (path) => (await send(path)).json()
  return { sandbox, send, get }
}

async function withVideo() {
  const started = await start()
  const { data } = await started.get('/meta-ads/search?is_video=true&fields=id,transcript_url')
  const row = data.find((ad) => ad.video_hd_url && ad.transcript_url)
  const whole = started.sandbox.bytesOf({ key: `meta:${row.id}`, rendition: 'hd' })
  return { ...started, row, url: row.video_hd_url, whole }
}

describe('media links', () => {
  test('need no key, last three days and cannot be extended, while transcripts last', async () => {
    const { sandbox, row, url, whole } = await withVideo()
    expect(new URL(url).origin).not.toBe(sandbox.url)
    sandbox.advance(3 * day - 60_000)
    expect((await bytes(await fetch(url))).equals(whole)).toBe(true)
    sandbox.advance(60_000)
    const expired = await fetch(url)
    expect([expired.status, await expired.text()]).toEqual([404, 'Expired'])
    expect((await fetch(url.replace('exp:', 'exp:9'))).ok).toBe(false)
    expect((await (await fetch(row.transcript_url)).json()).segments.length).toBeGreaterThan(0)
  })

  test('resume with a range, unless the file has changed', async () => {
    const { sandbox, url, whole } = await withVideo()
    const part = await fetch(url, { headers: { Range: 'bytes=1000-' } })
    expect([part.status, (await bytes(part)).equals(whole.subarray(1000))]).toEqual([206, true])
    expect((await fetch(url, { headers: { Range: `bytes=${whole.length}-` } })).status).toBe(416)
    sandbox.reviseMedia()
    const changed = await fetch(url, {
      headers: { Range: 'bytes=1000-', 'If-Range': part.headers.get('etag')! },
    })
    expect([changed.status, (await bytes(changed)).equals(whole)]).toEqual([200, false])
  })

  test('break in the ways that real hosts do', async () => {
    const { sandbox, url, whole } = await withVideo()
    const under = (fault, init = {}) => (sandbox.injectMedia({ fault }), fetch(url, init))
    await expect(bytes(await under('truncated'))).rejects.toThrow()
    expect((await bytes(await under('truncated-unsized'))).length).toBe(Math.floor(whole.length * 0.6))
    expect(await (await under('login-page')).text()).toContain('Sign in')
    expect(await (await under('empty')).text()).toBe('')
    expect((await under(503)).status).toBe(503)
    expect((await under('ignore-range', { headers: { Range: 'bytes=9-' } })).status).toBe(200)
    await expect(under('stalled', { signal: AbortSignal.timeout(150) }).then(bytes)).rejects.toThrow()
  })

  test('a shaped line is no faster than it says', async () => {
    const { sandbox, url } = await withVideo()
    sandbox.shapeMedia({ latencyMs: 50, lineBytesPerSecond: 10e6, padTo: () => 1e6 })
    const began = performance.now()
    const files = await Promise.all([url, url].map((link) => fetch(link).then(bytes)))
    expect(files.map(({ length }) => length)).toEqual([1e6, 1e6])
    expect(performance.now() - began).toBeGreaterThan(200)
  })

  test('every picture stays a picture when padded, and only a relaunch repeats an ad’s bytes', async () => {
    const { sandbox, get } = await start()
    const ads = sandbox.truth()
    const pictureOf = ({ key }) => sandbox.bytesOf({ key, rendition: 'image' })
    const relaunch = ads.find(({ id, mark }) => id !== mark)!
    const lookalike = ads.find(
      ({ creative, mark }) => creative === relaunch.creative && mark !== relaunch.mark,
    )!
    expect(pictureOf(relaunch).equals(pictureOf(ads.find(({ id }) => id === relaunch.mark)!))).toBe(true)
    expect(pictureOf(relaunch).equals(pictureOf(lookalike))).toBe(false)

    sandbox.shapeMedia({ padTo: () => 900_000 })
    for (const extension of ['jpg', 'png', 'webp']) {
      const picture = pictureOf(ads.find(({ creative }) => creative.endsWith(extension))!)
      expect([imageSize(picture).type, picture.length]).toEqual([extension, 900_000])
    }
    const [{ icon_url }] = (await get('/facets/apps')).values
    const { screenshot_url } = await get('/brands/loopwell.example?fields=screenshot_url')
    for (const url of [icon_url, screenshot_url])
      expect((await fileTypeFromBuffer(await bytes(await fetch(url))))?.mime).toMatch(/^image/)
  })

  test('the download endpoint streams or redirects to the same file', async () => {
    const { sandbox, send, get, row, whole } = await withVideo()
    for (const downloads of ['stream', 'redirect'] as const) {
      sandbox.behaviour.downloads = downloads
      expect((await bytes(await send(`/meta-ads/${row.id}/download?media=video`))).equals(whole)).toBe(true)
    }
    expect(sandbox.mediaRequests).toMatchObject([{ rendition: 'hd', status: 200 }])
    const [still] = (await get('/meta-ads/search?is_image=true')).data
    expect((await get(`/meta-ads/${still.id}/download?media=video`)).error.code).toBe('ad_media_not_video')
  })
})

describe('stopping and starting', () => {
  test('a lost reply drops the connection, and a stopped service returns at the same addresses', async () => {
    const { sandbox, send, url } = await withVideo()
    sandbox.inject({ fault: 'lost-reply' })
    await expect(send('/me')).rejects.toThrow()
    await sandbox.close()
    await expect(send('/me')).rejects.toThrow()
    await sandbox.reopen()
    expect([(await send('/me')).status, (await fetch(url)).status]).toEqual([200, 200])
  })

  test('the demo keeps its folders and dates between starts, and begins again if its file is damaged', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'sandbox-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const options = { account: 'demo', stateFile: join(folder, 'state.json') }
    const names = async ({ sandbox }) =>
      (await caller(sandbox)('GET /swipe/ads-folders')).body.data.map(({ name }) => name)
    const first = await start(options)
    await first.send('/swipe/ads-folders', { method: 'POST', body: '{"name":"Mine"}' })
    const before = await names(first)
    await first.sandbox.close()

    const second = await start({ ...options, now: () => Date.now() + 5 * day })
    expect(await names(second)).toEqual(before)
    expect(second.sandbox.truth()[0].startedAt).toBe(first.sandbox.truth()[0].startedAt)
    writeFileSync(options.stateFile, '{"origin":')
    expect([...(await names(await start(options))), 'Mine']).toEqual(before)
  })
})

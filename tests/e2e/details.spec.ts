import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { exploring } from '../support/explore'
import { startTestSandbox, testKey, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

/** The first video for which the service answers a path with this status. */
async function videoWhere(path: string, status: number) {
  for (const ad of sandbox.truth().filter(({ platform, video }) => platform === 'meta' && video)) {
    const response = await sandbox.fetch(`/v1/meta-ads/${ad.id}/${path}`, {
      headers: { 'X-API-Key': testKey },
    })
    if (response.status === status) return { ...ad, body: await response.json() }
  }
  throw new Error(`No video answers ${status} for its ${path}.`)
}

for (const rows of ['specified', 'recorded'] as const) {
  test(`a linked ad shows its record, transcript and analysis, in ${rows} rows`, async ({ launch }) => {
    sandbox = await startTestSandbox({ rows })
    sandbox.behaviour.rateLimits = false
    const spoken = await videoWhere('transcription', 200)
    const unspoken = await videoWhere('transcription', 404)
    const unanalysed = await videoWhere('ai-analysis', 404)
    const post = sandbox.truth().find(({ platform }) => platform === 'instagram')!
    const line = spoken.body.transcript.segments[2]
    sandbox.requests.length = 0

    const running = await launch({ service: sandbox })
    const { page } = running
    const { button, asked, inspector, open } = exploring(page, sandbox)
    const openAd = async ({ url, id }: { url: string; id: string }) => {
      await open(`/ad?link=${encodeURIComponent(url)}`)
      await expect(inspector).toContainText(id)
    }
    const transcript = page.getByRole('region', { name: 'Transcript' })
    const analysis = page.getByRole('region', { name: 'AI analysis' })
    const spokenLine = transcript.getByRole('button', { name: line.text })

    await test.step('the transcript seeks and follows the video', async () => {
      await openAd(spoken)
      await expect(inspector).toContainText(spoken.headline)
      await expect(page.getByRole('region', { name: 'Performance' })).toContainText(
        new Date(spoken.startedAt).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' }),
      )
      // Recorded rows name no transcript file.
      if (rows === 'recorded') await button('Show the transcript (1 request)').click()
      await page.locator('video').evaluate((video: HTMLVideoElement) => {
        video.onseeking = () => (video.dataset.sought = String(Math.round(video.currentTime)))
      })
      await spokenLine.click()
      await expect(page.locator('video')).toHaveAttribute('data-sought', String(Math.round(line.start)))
      await expect(transcript.locator('.lines button').last()).toHaveAttribute('aria-current', 'true')
      expect(asked('meta.transcript')).toHaveLength(rows === 'recorded' ? 1 : 0)
      await page.keyboard.press('s')
      await expect(page.getByText('Kept 1 ad')).toBeVisible()
    })

    await test.step('credits are spent only after the price and the balance are named', async () => {
      sandbox.user.aiCredits = 20
      await openAd(unanalysed)
      await button('Show the analysis (1 request)').click()
      await button('Generate (19 AI credits)').click()
      await expect(page.getByRole('dialog')).toContainText('19 AI credits and 1 request. You have 20 left.')
      expect(asked('meta.analyse')).toEqual([])
      sandbox.inject({ endpoint: 'meta.analyse', fault: 'lost-reply' })
      await button('Spend 19 AI credits').click()
      await expect(analysis.getByRole('alert')).toBeVisible()
      await expect(button('Generate (19 AI credits)')).toHaveCount(0)
      await analysis.getByRole('button', { name: 'Check again' }).click()
      await expect(analysis).toContainText('Awareness')
      await button('Redo (19 AI credits)').click()
      await expect(analysis.getByRole('alert')).toContainText('You have 1 left')

      await openAd(unspoken)
      await button('Show the transcript (1 request)').click()
      await button('Generate (1 AI credit)').click()
      await button('Spend 1 AI credit').click()
      await expect(transcript).toContainText(/0:00|Nothing is said/)
      expect(sandbox.user.aiCreditsUsed).toBe(20)
    })

    await test.step('a link with no id is looked up once, and text that is no link is named as such', async () => {
      await openAd(post)
      await open('/ad?link=hello')
      await expect(page.getByText('That is not a link')).toBeVisible()
      await openAd(post)
      expect(asked('ads.byShareUrl')).toHaveLength(1)
    })

    await test.step('the link of a post that was listed lately costs nothing', async () => {
      await open('/explore?on=instagram')
      const key = await page
        .locator(`[data-ad^="instagram:"]:not([data-ad="${post.key}"])`)
        .first()
        .getAttribute('data-ad')
      await openAd(sandbox.truth().find((ad) => ad.key === key)!)
      expect(asked('ads.byShareUrl')).toHaveLength(1)
    })

    await test.step('the kept ad’s transcript comes back from the library folder alone', async () => {
      await expect
        .poll(async () => (await running.invoke('journal.read', {})).lines)
        .toContain('"transcripts"')
      await sandbox.close()
      await running.quit()
      await rm(join(running.home, 'profile', 'IndexedDB'), { recursive: true })
      const again = await launch({ service: sandbox })
      await exploring(again.page, sandbox).card(spoken.key).click()
      await expect(again.page.getByRole('region', { name: 'Transcript' })).toContainText(line.text)
    })
  })
}

test('an ad that is kept without being opened gets its transcript from the downloaded file', async ({
  launch,
}) => {
  sandbox = await startTestSandbox()
  const { page, invoke } = await launch({ service: sandbox })
  const { cards, open, asked } = exploring(page, sandbox)
  await open('/explore?is_video=true&sort_by=total_active_time')
  for (const index of [0, 1, 2]) await cards.nth(index).getByRole('button', { name: 'Keep' }).click()
  await expect
    .poll(async () => (await invoke('journal.read', {})).lines)
    .toMatch(/"transcripts":\[\{.*"text"/)
  expect(asked('meta.transcript')).toEqual([])
})

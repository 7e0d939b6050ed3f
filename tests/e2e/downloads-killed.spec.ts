import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { appCommand, expect, test } from '../support/app'
import { expectCreatives, goTo, libraryFiles, planAllResults } from '../support/downloads'
import { startTestSandbox } from '../support/sandbox'

test('a job that is killed at 20 random moments ends with every file right and no stray', async ({
  launch,
  home,
}) => {
  test.setTimeout(400_000)
  const sandbox = await startTestSandbox({ brands: 8, ads: 450 })
  const ads = sandbox.truth().filter(({ platform }) => platform === 'meta')
  const first = await launch({ service: sandbox })
  await goTo(first.page, 'Explore')
  const { dialog, start } = await planAllResults(first.page)
  await dialog.getByLabel('Local folder').fill('Everything')

  // Each life gets a page and a few whole files. The rest hang half sent, so there is always work to cut short.
  let ration = { pages: 0, files: 0 }
  sandbox.inject({
    endpoint: 'meta.search',
    fault: { delayMs: 20_000 },
    times: Infinity,
    when: () => ration.pages-- <= 0,
  })
  sandbox.injectMedia({ fault: 'stalled', times: Infinity, when: () => ration.files-- <= 0 })
  await start.click()
  await expect(dialog).toBeHidden()
  await first.kill()

  const filesKept = async () => (await libraryFiles(home, 'media')).length
  const moments = fc.tuple(fc.integer({ min: 8, max: 20 }), fc.integer({ min: 0, max: 120 }))
  for (const [life, [files, delay]] of fc
    .sample(moments, { seed: 5, numRuns: 19, unbiased: true })
    .entries()) {
    ration = { pages: 1, files }
    const before = await filesKept()
    const { executablePath, args, env } = appCommand(home, { service: sandbox })
    const child = spawn(executablePath, args, { env, detached: true, stdio: 'ignore' })
    const exited = once(child, 'exit')
    // The first lives end while a page is being kept, and the others while files are being moved into place.
    const isMidway = async () => (life < 3 ? ration.pages < 1 : (await filesKept()) > before)
    try {
      await expect.poll(isMidway, { intervals: [10], timeout: 60_000 }).toBe(true)
      await sleep(life < 3 ? 3 * delay : delay)
    } finally {
      process.kill(-child.pid!, 'SIGKILL')
    }
    expect(await exited).toEqual([null, 'SIGKILL'])
    console.log(files, delay, ration.pages, await filesKept(), Date.now() % 1e6) // SHOT
  }

  sandbox.clearFaults()
  const { page } = await launch({ service: sandbox })
  await goTo(page, 'Downloads')
  const row = page.getByRole('region', { name: 'Everything' })
  await expect(row.getByText('Finished', { exact: true })).toBeVisible({ timeout: 90_000 })
  await expectCreatives(home, sandbox, ads)
  await expect.poll(() => libraryFiles(home, '.staging')).toEqual([])
  await sandbox.close()
})

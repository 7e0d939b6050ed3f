import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { appCommand, expect, test } from '../support/app'
import { expectCreatives, goTo, libraryFiles, planAllResults, rowOf } from '../support/downloads'
import { startTestSandbox } from '../support/sandbox'

const livesWithAPage = 2

test('a job that is killed at 20 random moments ends with every file right and no stray', async ({
  launch,
  home,
}) => {
  test.setTimeout(300_000)
  const sandbox = await startTestSandbox({ brands: 8, ads: 330 })
  const ads = sandbox.truth().filter(({ platform }) => platform === 'meta')
  const first = await launch({ service: sandbox })
  await goTo(first.page, 'Explore')
  const { dialog, start } = await planAllResults(first.page)
  await dialog.getByLabel('Local folder').fill('Everything')

  // Each life gets a few whole files. The rest hang half sent, so there is always work to cut short.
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

  const moments = fc.tuple(fc.integer({ min: 4, max: 14 }), fc.integer({ min: 0, max: 250 }))
  const lives = fc.sample(moments, { seed: 5, numRuns: 19, unbiased: true })
  for (const [life, [files, delay]] of lives.entries()) {
    // The first lives end while a page is being kept, and the others while files arrive and are moved into place.
    const pages = Number(life < livesWithAPage)
    ration = { pages, files }
    const { executablePath, args, env } = appCommand(home, { service: sandbox })
    const child = spawn(executablePath, args, { env, detached: true, stdio: 'ignore' })
    const exited = once(child, 'exit')
    try {
      await expect
        .poll(() => ration[pages ? 'pages' : 'files'], { intervals: [10], timeout: 60_000 })
        .toBeLessThanOrEqual(0)
      await sleep(delay)
    } finally {
      process.kill(-child.pid!, 'SIGKILL')
    }
    expect(await exited).toEqual([null, 'SIGKILL'])
  }
  expect(await libraryFiles(home, '.staging'), 'the kills cut files short').not.toEqual([])

  sandbox.clearFaults()
  const { page } = await launch({ service: sandbox })
  await goTo(page, 'Downloads')
  await expect(rowOf(page, 'Everything').getByText('Finished', { exact: true })).toBeVisible({
    timeout: 90_000,
  })
  await expectCreatives(home, sandbox, ads)
  await expect.poll(() => libraryFiles(home, '.staging')).toEqual([])
  await sandbox.close()
})

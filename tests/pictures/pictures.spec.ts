// Shoots every view into test-results/pictures, and those that the manual shows into docs/images.
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, type Running } from '../support/app'
import { tourEmpty, tourFull } from '../support/tour'

const manual = { theme: 'light', width: 1440, height: 900 } as const
const looks = [
  manual,
  ...(['light', 'dark'] as const).flatMap((theme) => [
    { theme, width: 1024, height: 640 },
    { theme, width: 1920, height: 1080 },
  ]),
]

async function namesInManual() {
  const pages = (await readdir('docs', { recursive: true })).filter((name) => name.endsWith('.md'))
  const texts = await Promise.all(
    ['README.md', ...pages.map((name) => join('docs', name))].map((path) => readFile(path, 'utf8')),
  )
  return [...texts.join().matchAll(/images\/([\w-]+)\.webp/g)].map(([, name]) => name)
}

for (const look of looks) {
  const { theme, width, height } = look
  const label = `${theme}-${width}`

  async function photographer({ app, page, invoke }: Running) {
    await invoke('session.setTheme', { theme })
    await app.evaluate(
      ({ BrowserWindow }, [width, height]) =>
        BrowserWindow.getAllWindows()[0]!.setContentSize(width!, height!),
      [width, height],
    )
    const wanted = look === manual ? await namesInManual() : []
    const session = await page.context().newCDPSession(page)

    return async (name: string) => {
      // For pictures to decode, charts to draw and videos to reach a frame.
      await page.waitForTimeout(900)
      await page.screenshot({ path: join('test-results', 'pictures', label, `${name}.png`) })
      if (!wanted.includes(name)) return
      const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 82 })
      await writeFile(join('docs', 'images', `${name}.webp`), data, 'base64')
    }
  }

  test(`${label} empty`, async ({ launch }) => {
    const running = await launch()
    await tourEmpty(running.page, await photographer(running))
  })

  test(`${label} full`, async ({ launch }) => {
    const running = await launch({ demo: true })
    const shoot = await photographer(running)
    if (look === manual) {
      const reading = running.page.getByText(/^Reading on-screen text/)
      await expect(reading).toBeVisible({ timeout: 90_000 })
      await expect(reading).toBeHidden({ timeout: 120_000 })
    }
    await tourFull(running.page, shoot)
  })
}

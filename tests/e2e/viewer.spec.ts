import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { dragFiles, rowsOnDisk } from '../support/organising'

/** 70 seconds at 2 frames a second, with 30 MB of padding before the index so that it is only reached by a range. */
async function longVideo() {
  const bytes = await readFile('tests/fixtures/videos/index-at-end.mp4')
  const index = bytes.lastIndexOf('moov') - 4
  const padding = Buffer.alloc(30e6)
  padding.writeUInt32BE(padding.length)
  padding.write('free', 4)
  return Buffer.concat([bytes.subarray(0, index), padding, bytes.subarray(index)])
}

test('dropped files become items, and a video is studied frame by frame', async ({ launch, home }) => {
  const shoot = join(home, 'shoot')
  await mkdir(shoot)
  await writeFile(join(shoot, '1 Long take.mp4'), await longVideo())
  await copyFile('tests/fixtures/videos/hevc.mp4', join(shoot, '2 Phone clip.mp4'))
  await copyFile('resources/demo/fashion-01.jpg', join(shoot, '3 Moodboard.jpg'))
  await writeFile(join(shoot, 'Call sheet.txt'), 'Nine o’clock')

  const { page, invoke, choose } = await launch()
  await invoke('session.skip')
  const { keyboard } = page
  const cards = page.locator('[data-ad]')
  const viewer = page.getByRole('dialog', { name: 'Viewer' })
  const video = viewer.locator('video')
  const state = (name) => expect.poll(() => video.evaluate((element, name) => element[name], name))
  const files = async () => (await rowsOnDisk(home, 'files')).map(({ role }) => role.split('-')[0]).sort()

  await test.step('a dropped folder is imported, with a report of what was skipped', async () => {
    await expect(page.getByRole('link', { name: 'Trash' })).toBeVisible()
    const letGo = await dragFiles(page, [shoot])
    await letGo()
    const report = page.getByRole('dialog', { name: '1 file was skipped' })
    await expect(report).toContainText('Imported 3 files.')
    await expect(report).toContainText('Call sheet.txt')
    await report.getByRole('button', { name: 'Done' }).click()
    await expect(cards).toHaveText([/1:10.*Long take/, /Phone clip/, /Moodboard/])
    await expect(cards.first().locator('img')).toHaveJSProperty('naturalWidth', 64)
  })

  await test.step('a long video with its index at the end plays from 65 s', async () => {
    await cards.first().click()
    await keyboard.press('Enter')
    await state('duration').toBe(70)
    const bar = viewer.getByRole('slider', { name: 'Position' })
    const { width } = (await bar.boundingBox())!
    await bar.click({ position: { x: (width * 65.1) / 70, y: 12 } })
    await state('currentTime').toBeGreaterThan(65.3)
    await keyboard.press('Space')
    await state('paused').toBe(true)
    await bar.click({ position: { x: (width * 65.25) / 70, y: 12 } })
  })

  await test.step('frames are stepped by their real times, and one is saved', async () => {
    await keyboard.press('.')
    await expect(viewer.getByText('Frame 132 of 140')).toBeVisible()
    await keyboard.press(',')
    await expect(viewer.getByText('Frame 131 of 140')).toBeVisible()
    await keyboard.press('c')
    await viewer.getByRole('button', { name: /^Frame at 65.00 s/ }).click()
    // The fixture brightens by 3 levels of 219 each second.
    const frame = page.getByRole('img', { name: /^Frame at 65/ })
    await expect(frame).toHaveJSProperty('naturalHeight', 96)
    const level = await frame.evaluate((picture: HTMLImageElement) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')!
      context.drawImage(picture, 0, 0)
      return context.getImageData(0, 0, 1, 1).data[1]!
    })
    expect(Math.abs(level - (65 * 3 * 255) / 219)).toBeLessThan(4)
    await keyboard.press('Escape')
    await expect(frame).toBeHidden()
  })

  await test.step('a dialog over the viewer keeps its keys, and a pinned note marks the bar', async () => {
    await keyboard.press('n')
    await expect(page.getByRole('checkbox', { name: 'Pin to 1:05' })).toBeChecked()
    await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused()
    await keyboard.type('Cut. Logo, quick')
    await keyboard.press('Enter')
    await expect(viewer.getByText('Cut. Logo, quick')).toBeVisible()
    await expect(page.getByRole('dialog')).toHaveCount(1)
    await keyboard.press('j')
    await state('currentTime').toBeCloseTo(63)
    await viewer.getByRole('button', { name: 'Note at 1:05' }).click()
    await state('currentTime').toBeCloseTo(65)
    for (const key of ['>', 'o', 'u']) await keyboard.press(key)
    await state('playbackRate').toBe(1.25)
    await state('loop').toBe(false)
    await state('muted').toBe(true)
    await expectAccessible(page, '.viewer')
    await viewer.getByRole('button', { name: 'Close' }).focus()
    await keyboard.press('Shift+Tab')
    await expect(page.locator('main :focus, nav :focus, footer :focus')).toHaveCount(0)
  })

  await test.step('a video that cannot be decoded here says so and offers another player', async () => {
    await keyboard.press('ArrowRight')
    await expect(viewer.getByText('2 of 3')).toBeVisible()
    const decodes = await page.evaluate(
      () => document.createElement('video').canPlayType('video/mp4; codecs="hvc1.1.6.L30.90"') !== '',
    )
    if (decodes) await state('videoWidth').toBe(64)
    else await expect(viewer.getByRole('button', { name: 'Open in another player' })).toBeVisible()
    await keyboard.press('Escape')
    await expect(viewer).toBeHidden()
  })

  await test.step('a file is attached and removed again', async () => {
    const section = page.getByRole('region', { name: 'Files' })
    await cards.last().click()
    await expect(section.getByRole('button', { name: /^Picture/ })).toBeVisible()
    const before = await files()
    const x = await page.evaluate(() => innerWidth - 100)
    const letGo = await dragFiles(page, [join(process.cwd(), 'resources/demo/fashion-05.jpg')], { x, y: 300 })
    await letGo()
    await section.getByRole('button', { name: 'Actions for fashion-05' }).click()
    await page.getByRole('menuitem', { name: 'Remove attachment' }).click()
    await page.getByRole('button', { name: 'Remove', exact: true }).click()
    await expect(section.getByText('fashion-05')).toBeHidden()
    expect(await files()).toEqual(before)
  })

  await test.step('importing a trashed file again restores it', async () => {
    await cards.last().click()
    await keyboard.press('Delete')
    await expect(cards).toHaveCount(2)
    await choose(join(shoot, '3 Moodboard.jpg'), join(shoot, '2 Phone clip.mp4'))
    await keyboard.press('Control+k')
    await page.getByRole('dialog').getByRole('combobox').fill('import pictures')
    await page.getByRole('option', { name: 'Import pictures and videos' }).click()
    await expect(
      page.getByText('Restored 1 file from the trash. 1 file was in your library already.'),
    ).toBeVisible()
    await expect(cards).toHaveCount(3)
  })
})

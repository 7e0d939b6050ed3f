import { writeCorpusLibrary } from '../bench/corpus-library'
import { expect, test } from '../support/app'

test('cards follow an edit of many ads, its undo, and an edit after hundreds of others', async ({
  launch,
  home,
}) => {
  await writeCorpusLibrary(home, 80, (ad) => delete ad.rating)
  const { page, invoke } = await launch()
  const card = page.locator('[data-ad]').first()
  const stars = card.getByRole('img', { name: /stars?$/ })
  await card.click()
  await page.keyboard.press('ControlOrMeta+A')
  await expect(page.getByText('80 selected')).toBeVisible()

  await page.keyboard.press('4')
  await expect(stars).toHaveText('★ 4')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(stars).toBeHidden()

  // Enough changes to have the live queries start afresh.
  await page.evaluate(() => {
    const channel = new BroadcastChannel('x-storagemutated-1')
    for (let each = 0; each < 600; each++) channel.postMessage({})
  })
  const key = (await card.getAttribute('data-ad'))!
  await invoke('journal.append', { put: { ratings: [{ key, stars: 2 }] } })
  await expect(stars).toHaveText('★ 2')
})

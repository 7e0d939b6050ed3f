import { writeCorpusLibrary } from '../bench/corpus-library'
import { expect, test } from '../support/app'

test('a library is listed and counted', async ({ home, launch }) => {
  await writeCorpusLibrary(home, 300)
  const { page } = await launch()
  await expect(page.getByRole('link', { name: 'Library' })).toContainText('300')
  await page.locator('[data-ad]').first().click()
  await page.keyboard.press('Delete')
  await expect(page.getByRole('link', { name: 'Library' })).toContainText('299')
  await expect(page.getByText('299 ads')).toBeVisible()
})

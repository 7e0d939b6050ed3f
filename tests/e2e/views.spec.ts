import { expectAccessible } from '../support/accessibility'
import { test } from '../support/app'
import { tourEmpty, tourFull } from '../support/tour'

test('axe finds nothing serious in any view, empty in dark or full in light', async ({ launch }) => {
  test.setTimeout(240_000)
  const { page, invoke } = await launch()
  await invoke('session.setTheme', { theme: 'dark' })
  await tourEmpty(page, () => expectAccessible(page))

  await invoke('session.setTheme', { theme: 'light' })
  await Promise.all([page.waitForEvent('load'), invoke('session.startDemo').catch(() => undefined)])
  await tourFull(page, () => expectAccessible(page))
})

import { expect, test } from '../support/app'
import { expectCreatives, goTo, planAllResults, press, rowOf } from '../support/downloads'
import { makeCertificate, startGateway, startProxy } from '../support/office'
import { startTestSandbox } from '../support/sandbox'

test('a download passes the office’s proxy and certificate, and a stranger’s certificate is named', async ({
  launch,
  home,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux lets a test add to the system’s certificates.')
  const sandbox = await startTestSandbox({ brands: 4, ads: 30 })
  const [company, stranger] = [makeCertificate(home, 'company'), makeCertificate(home, 'stranger')]
  const media = await startGateway(stranger, sandbox.mediaUrl)
  const api = await startGateway(company, sandbox.url, (text) => text.replaceAll(sandbox.mediaUrl, media.url))
  const proxy = await startProxy()
  const { page } = await launch({
    service: { url: api.url, key: sandbox.key },
    env: { SSL_CERT_FILE: company.path },
    args: [`--proxy-server=${proxy.address}`, '--proxy-bypass-list=<-loopback>'],
  })

  await goTo(page, 'Explore')
  const { dialog, start } = await planAllResults(page)
  await dialog.getByLabel('Local folder').fill('Office')
  await start.click()
  await goTo(page, 'Downloads')
  const row = rowOf(page, 'Office')
  await expect(page.getByRole('main')).toContainText('security certificate')
  expect(sandbox.mediaRequests).toEqual([])

  media.present(company)
  await press(row, 'Pause')
  await press(row, 'Resume')
  await expect(row.getByText('Finished', { exact: true })).toBeVisible()
  await expectCreatives(
    home,
    sandbox,
    sandbox.truth().filter(({ platform }) => platform === 'meta'),
  )
  expect(proxy.ports).toEqual(new Set([api.port, media.port]))
  await sandbox.close()
})

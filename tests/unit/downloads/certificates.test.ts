import { once } from 'node:events'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { makeCertificate } from '../../support/office'
import { file, png, startRig, until } from './rig'

test.runIf(process.platform === 'linux')(
  'a media host with the company’s certificate is trusted, and a stranger’s is named rather than called offline',
  async () => {
    const rig = await startRig()
    for (const name of ['company', 'stranger']) {
      const { path, ...certificate } = makeCertificate(rig.profile, name)
      if (name === 'company') vi.stubEnv('SSL_CERT_FILE', path)
      const host = createServer(certificate, (request, response) => file(png(name))(response, request))
      onTestFinished(() => host.close().closeAllConnections())
      await once(host.listen(0, '127.0.0.1'), 'listening')
      rig.see(`meta:${name}`, { picture: [`https://127.0.0.1:${(host.address() as AddressInfo).port}/`] })
    }

    await rig.want('kept', ['meta:company'])
    await until(() => rig.isOver('kept'))
    rig.expectKept('meta:company', 'picture', png('company'))

    await rig.want('kept', ['meta:stranger'])
    const { message } = await until(() => rig.downloads.state().stalled)
    expect(message).toMatch(/security certificate/)
    expect(rig.job('kept')).toMatchObject({ done: 0, failed: 0 })
  },
)

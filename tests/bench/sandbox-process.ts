// The sandbox in a process of its own, so that shaping its line does not share a thread with the measuring.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { crc32 } from 'node:zlib'
import { createBirpc } from 'birpc'
import type { Line } from '../../src-main/sandbox/media/host'
import { meteredCount, startTestSandbox, type Sandbox, type SandboxOptions } from '../support/sandbox'

/** Mean sizes in bytes. Each file is between half and one and a half times that. */
export interface Sizes {
  picture?: number
  video?: number
}

function controlsOf() {
  let sandbox: Sandbox
  return {
    async start(options: Partial<SandboxOptions>) {
      sandbox = await startTestSandbox(options)
      return { url: sandbox.url, key: sandbox.key }
    },
    shape(line: Line, { picture = 0, video = 0 }: Sizes = {}) {
      const padTo = ({ key, rendition }) =>
        Math.round((/^[hs]d$/.test(rendition) ? video : picture) * (0.5 + (crc32(key) % 1000) / 1000))
      sandbox.shapeMedia({ ...line, padTo })
    },
    advance: (milliseconds: number) => sandbox.advance(milliseconds),
    adsOn: (platform: string) => sandbox.truth().flatMap((ad) => (ad.platform === platform ? ad.key : [])),
    requests: () => ({
      metered: meteredCount(sandbox),
      refused: sandbox.requests.filter(({ status }) => status === 429).length,
    }),
    /** The links asked for since the last time, one for each file. */
    takeLinks() {
      const asked = sandbox.mediaRequests.splice(0).filter(({ status }) => status < 300)
      const byFile = new Map(
        asked.map(({ key, rendition, url }) => [`${key} ${rendition}`, sandbox.mediaUrl + url]),
      )
      return { links: [...byFile.values()] }
    },
  }
}

const file = fileURLToPath(import.meta.url)

export async function startSandboxProcess(options: Partial<SandboxOptions>) {
  const child = fork(file, { execArgv: ['--import', 'tsx'] })
  const controls = createBirpc<ReturnType<typeof controlsOf>>(
    {},
    {
      post: (message) => child.send(message),
      on: (receive) => child.on('message', receive),
      timeout: 300_000,
    },
  )
  await once(child, 'message')
  return { controls, service: await controls.start(options), close: () => child.kill() }
}

if (process.argv[1] === file) {
  createBirpc(controlsOf(), {
    post: (message) => process.send!(message),
    on: (receive) => process.on('message', receive),
  })
  process.on('disconnect', () => process.exit())
  process.send!({})
}

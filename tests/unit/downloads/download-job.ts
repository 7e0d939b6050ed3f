// Runs one bulk job in a process of its own, so that a test can kill it. It prints the job's progress at the end.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createDispatcher } from '@main/api/network'
import { createDownloads } from '@main/downloads'
import { openLibrary } from '@main/library/open'

const [home, address] = process.argv.slice(2) as [string, string]
const profile = join(home, 'laptop')
const library = await openLibrary({
  folder: join(home, 'library'),
  create: true,
  profile,
  device: { id: 'laptop', name: 'Laptop' },
  onGrew() {},
  onState() {},
})
const downloads = createDownloads({
  profile,
  library,
  dispatcher: createDispatcher({ resolveProxy: async () => 'DIRECT' }),
  service: () => ({ address }) as never,
  emit() {},
})

if (!downloads.state().jobs.bulk) {
  const links = JSON.parse(readFileSync(join(home, 'links.json'), 'utf8'))
  downloads.rememberLinks(links, { endpoint: 'meta.search', params: {} })
  const wants = links.map(({ key, hdVideo }) => ({
    key,
    roles: hdVideo.length ? ['picture', 'video'] : ['picture'],
  }))
  await downloads.operations['downloads.want']({ job: 'bulk', wants })
}

const watch = setInterval(async () => {
  const job = downloads.state().jobs.bulk!
  if (job.done + job.failed < job.total) return
  clearInterval(watch)
  await downloads.close()
  await library.close()
  process.stdout.write(JSON.stringify(job), () => process.exit())
}, 20)

// The utility process that is the service in demo mode. Its first message starts it, and its second stops it.
import { once } from 'node:events'
import { startSandbox } from '../sandbox'

export interface DemoOptions {
  mediaFolder: string
  key: string
  stateFile: string
}

const [{ data }] = (await once(process.parentPort, 'message')) as [{ data: DemoOptions }]
const sandbox = await startSandbox({ ...data, tier: 'agency', account: 'demo' })
process.parentPort.postMessage(sandbox.url)

await once(process.parentPort, 'message')
await sandbox.close()
process.exit()

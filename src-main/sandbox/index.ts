import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import type { PlanName } from '@contract/service/limits'
import { addUser, noAccounts } from './accounts/accounts'
import { furnishDemo } from './accounts/demo'
import { createCatalogue } from './catalogue/catalogue'
import { readNiches } from './catalogue/creatives'
import { createControls, type Backstage, type Controls } from './controls'
import { createMediaFiles } from './media/files'
import { createMediaHost } from './media/host'
import { createMediaLinks } from './media/links'
import { service } from './service/app'
import { createFaultPlan } from './service/fault-plan'
import type { Behaviour, World } from './service/world'
import { readState, writeState, type State } from './state-file'

export interface SandboxOptions {
  /** The folder that holds creatives.json and its pictures and videos. */
  mediaFolder: string
  key: string
  /** Any free one unless given. */
  port?: number
  /** `agency` unless given. */
  tier?: PlanName
  /** A fresh account has saved nothing and has the default caps. */
  account?: 'fresh' | 'demo'
  /** Keeps folders, usage and ports between starts. */
  stateFile?: string
  rows?: Behaviour['rows']
  seed?: number
  brands?: number
  /** Ads and posts at the start: 70% Meta, and 15% each TikTok and Instagram. */
  ads?: number
  now?: () => number
}

export interface Sandbox extends Controls {
  /** The service's address, without `/v1`. */
  url: string
  mediaUrl: string
  /** Drops every connection and stops listening. */
  close(): Promise<void>
  /** Listens again on the same ports, with everything as it was. */
  reopen(): Promise<void>
}

const loopback = '127.0.0.1'
/** Logs are for tests. Past this many entries the older half goes, so a long demo does not grow. */
const logLimit = 100_000

function append<Entry>(log: Entry[], entry: Entry): void {
  if (log.push(entry) > logLimit) log.splice(0, logLimit / 2)
}

function assemble(options: SandboxOptions): Backstage & { state: State; save: () => void } {
  const { mediaFolder, key, stateFile, tier = 'agency', rows = 'specified' } = options
  const { seed = 1, brands = 300, ads = 30_000 } = options
  const clock = { offset: 0 }
  const now = (): number => (options.now ?? Date.now)() + clock.offset
  const stored = stateFile === undefined ? undefined : readState(stateFile)
  const state = stored ?? { origin: now(), accounts: noAccounts() }
  const { accounts, origin } = state
  const save = (): void => (stateFile === undefined ? undefined : writeState(stateFile, state))

  const catalogue = createCatalogue({ seed, brands, ads, origin, niches: readNiches(mediaFolder) })
  const user = accounts.users[0] ?? addUser(accounts, { tier })
  if (!stored && options.account === 'demo') furnishDemo(accounts, catalogue, user, origin)

  const own: Backstage['own'] = { key, user, requests: [], mediaRequests: [] }
  const world: World = {
    now,
    catalogue,
    accounts,
    behaviour: {
      rows,
      downloads: 'stream',
      listsSharedFolders: true,
      ownersOnly: false,
      rateLimits: true,
      aiAvailable: true,
      servesPast: options.account === 'demo',
    },
    keys: new Map([[key, { key, user, createdAt: origin, revoked: false }]]),
    recent: new Map(),
    links: createMediaLinks(`http://${loopback}`),
    files: createMediaFiles(mediaFolder, catalogue),
    faults: createFaultPlan(),
    answered(request) {
      append(own.requests, request)
      if (request.metered) save()
    },
  }
  const media = createMediaHost(world, (request) => append(own.mediaRequests, request))
  return { world, media, clock, own, state, save }
}

/** The service with no sockets, reached through its `fetch`. Its media links lead nowhere. */
export function createSandbox(options: SandboxOptions): Controls {
  return createControls(assemble(options))
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, loopback), 'listening')
  return (server.address() as AddressInfo).port
}

function listenPreferably(server: Server, port = 0): Promise<number> {
  return listen(server, port).catch(() => listen(server, 0))
}

async function stop(server: Server): Promise<void> {
  if (!server.listening) return
  const closed = once(server.close(), 'close')
  server.closeAllConnections()
  await closed
}

/** Serves the API and its media host on two loopback ports. */
export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const backstage = assemble(options)
  const { world, media, state, save } = backstage
  const keepAliveTimeout = 60_000
  const listener = getRequestListener(
    (request, { outgoing }) => service.fetch(request, { world, hangUp: () => outgoing.destroy() }),
    // The process may be a test runner's, whose own `Request` and `Response` must stay as they are.
    { overrideGlobalObjects: false },
  )
  const apiServer = createServer(
    { keepAliveTimeout },
    (request, response) => void listener(request, response),
  )
  const mediaServer = createServer({ keepAliveTimeout }, media.serve)

  const ports = {
    api: await (options.port
      ? listen(apiServer, options.port)
      : listenPreferably(apiServer, state.ports?.api)),
    media: await listenPreferably(mediaServer, state.ports?.media),
  }
  state.ports = ports
  save()
  world.links.origin = `http://${loopback}:${ports.media}`

  return {
    ...createControls(backstage),
    url: `http://${loopback}:${ports.api}`,
    mediaUrl: world.links.origin,
    async close() {
      await Promise.all([stop(apiServer), stop(mediaServer)])
    },
    async reopen() {
      await Promise.all([listen(apiServer, ports.api), listen(mediaServer, ports.media)])
    },
  }
}

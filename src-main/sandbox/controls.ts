import type { EndpointName } from '@contract/service/endpoints'
import { addUser, type Accounts, type Board, type Folder, type User } from './accounts/accounts'
import { deleteFolder } from './accounts/folders'
import { counterOf, type Period } from './accounts/quota'
import { seedBoard, seedFolder, seedItems, type BoardSeed, type FolderSeed } from './accounts/seeding'
import { trueAd, type TrueAd } from './catalogue/truth'
import type { MediaFile, MediaFiles } from './media/files'
import type { Line, LoggedMedia, MediaFault, MediaHost } from './media/host'
import { service } from './service/app'
import type { FaultRule } from './service/fault-plan'
import type { Behaviour, LoggedRequest, ServiceFault, World } from './service/world'

/** The service as seen from behind the counter. Nothing here costs a request or meets a limit. */
export interface Controls {
  /** The first user's key. */
  key: string
  /** The first user. Assign to it to change its caps, limits, overrun, AI credits, team or link. */
  user: User
  /** Every user, folder, board and saved item, live. Assign to rename a folder, share it or drop its items. */
  accounts: Accounts
  /** Assign to it to change the row form and the like. */
  behaviour: Behaviour

  /** Every request that named an endpoint, oldest first. Count the `metered` ones for what a job cost. */
  requests: LoggedRequest[]
  mediaRequests: LoggedMedia[]

  now(): number
  /** Moves the clock by some milliseconds, or back if negative. It keeps running from there. */
  advance(milliseconds: number): void
  /** Every ad and post as it is now, or at another time. */
  truth(time?: number): TrueAd[]
  /** The bytes that the media host serves for a file. */
  bytesOf(file: MediaFile): Buffer

  addUser(settings?: Partial<User>): User
  /** A new key, for the first user unless another is given. */
  addKey(user?: User): string
  revokeKey(key: string): void
  /** Sets how many requests the first user has made today or this month. */
  setUsed(used: Partial<Record<Period, number>>): void
  addFolder(seed: FolderSeed): Folder
  addItems(folder: Folder, items: string[]): void
  deleteFolder(folder: Folder): void
  addBoard(seed: BoardSeed): Board

  inject(rule: FaultRule<ServiceFault, LoggedRequest> & { endpoint?: EndpointName }): void
  injectMedia(rule: FaultRule<MediaFault, LoggedMedia>): void
  clearFaults(): void
  /** Replaces the media host's speed and file sizes. With nothing given it is as fast as it can be. */
  shapeMedia(shape?: Line & Pick<MediaFiles, 'padTo'>): void
  /** Gives every picture and video new bytes and a new ETag. */
  reviseMedia(): void

  /** Answers an API request in this process, with no socket. It takes a path or any address. */
  fetch(address: string | URL, init?: RequestInit): Promise<Response>
}

export interface Backstage {
  world: World
  media: MediaHost
  clock: { offset: number }
  own: Pick<Controls, 'key' | 'user' | 'requests' | 'mediaRequests'>
}

export function createControls({ world, media, clock, own }: Backstage): Controls {
  const { accounts, catalogue, behaviour, now } = world
  const ownerId = own.user.id
  return {
    ...own,
    accounts,
    behaviour,
    now,
    advance: (milliseconds) => (clock.offset += milliseconds),
    truth: (time = now()) => [...catalogue.at(time).adsByKey.values()].map(trueAd),
    bytesOf(file) {
      const content = world.files.content(file)
      if (!content) throw new Error(`${file.key} has no ${file.rendition}.`)
      return Buffer.concat(content.pieces)
    },

    addUser: (settings) => addUser(accounts, { tier: own.user.tier, ...settings }),
    addKey(user = own.user) {
      const key = `sandbox_extra_key_${world.keys.size}`
      world.keys.set(key, { key, user, createdAt: now(), revoked: false })
      return key
    },
    revokeKey(key) {
      const apiKey = world.keys.get(key)
      if (!apiKey) throw new Error('The sandbox has no such key.')
      apiKey.revoked = true
    },
    setUsed(used) {
      for (const [period, requests] of Object.entries(used))
        counterOf(own.user, period as Period, now()).requests = requests
    },
    addFolder: (seed) => seedFolder(accounts, catalogue, { ownerId, ...seed }, now()),
    addItems: (folder, items) => seedItems(accounts, catalogue, folder, items, now()),
    deleteFolder: ({ id }) => deleteFolder(accounts, id),
    addBoard: (seed) => seedBoard(accounts, { ownerId, ...seed }),

    inject: ({ endpoint, when, ...rule }) =>
      world.faults.add({
        ...rule,
        when: (request) => (endpoint ?? request.endpoint) === request.endpoint && (when?.(request) ?? true),
      }),
    injectMedia: (rule) => media.faults.add(rule),
    clearFaults() {
      world.faults.clear()
      media.faults.clear()
    },
    shapeMedia({ padTo, ...line } = {}) {
      world.files.padTo = padTo
      media.line = line
    },
    reviseMedia: () => world.files.revision++,

    async fetch(address, init) {
      const hangUp = (): never => {
        throw new TypeError('fetch failed')
      }
      return service.fetch(new Request(new URL(address, 'http://127.0.0.1'), init), { world, hangUp })
    },
  }
}

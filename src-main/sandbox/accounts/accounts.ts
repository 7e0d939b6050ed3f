import type { Platform } from '@contract/records/ad'
import type { FolderKind } from '@contract/records/collections'
import { plans, type PlanName } from '@contract/service/limits'
import { seeded } from '../random'

export interface Counter {
  /** The start of the day or month that it counts. */
  since: number
  requests: number
  credits: number
}

export interface User {
  id: string
  name: string
  tier: PlanName
  dailyLimit: number
  monthlyLimit: number
  allowOverrun: boolean
  /** A teammate draws on the leader's quota and AI credits. */
  leaderId?: string
  /** An account that is not linked to a user has no collections and no AI credits. */
  linked: boolean
  /** The user's record is gone, though the key still works. */
  deleted: boolean
  folderCap: number
  savedAdCap: number
  trackedBrandCap: number
  aiCredits: number
  aiCreditsUsed: number
  daily: Counter
  monthly: Counter
}

export interface ApiKey {
  key: string
  user: User
  createdAt: number
  lastUsedAt?: number
  revoked: boolean
}

export type Grant = 'view' | 'edit'

/** Something that a user saved. It outlives its place in any folder, and so does its share of the cap. */
export interface Saved {
  id: string
  kind: FolderKind
  ownerId: string
  /** Saving the same identity again reuses this record. */
  identity: string
  url?: string
  platform?: Platform
  adId?: string
  brandId?: string
  pageId?: string
  scrapmanId?: string
}

export interface FolderItem {
  saved: Saved
  addedAt: number
}

export interface Folder {
  id: string
  shortId: number
  kind: FolderKind
  ownerId: string
  name: string
  createdAt: number
  updatedAt: number
  /** Newest first. */
  items: FolderItem[]
  /** By user id. */
  grants: Record<string, Grant>
}

export interface Board {
  id: string
  ownerId: string
  name: string
  folderIds: string[]
  /** The names of its landing-page sections. */
  landingPages: string[]
  /** By user id. A grant on a board is a grant on its folders. */
  grants: Record<string, Grant>
}

/** All that the service remembers, as plain data so that the demo can keep it in a file. */
export interface Accounts {
  serial: number
  users: User[]
  saved: Saved[]
  folders: Folder[]
  boards: Board[]
  /** Keys of the ads for which an analysis or a transcript was generated. */
  analysed: string[]
  transcribed: string[]
}

export function noAccounts(): Accounts {
  return { serial: 0, users: [], saved: [], folders: [], boards: [], analysed: [], transcribed: [] }
}

/** Shaped like a UUID, and the same in every run. */
export function nextId(accounts: Accounts): string {
  const random = seeded('id', ++accounts.serial)
  const hex = (length: number): string =>
    Array.from({ length }, () => random.int(0, 15).toString(16)).join('')
  return `${hex(8)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${accounts.serial.toString(16).padStart(12, '0')}`
}

export function addUser(accounts: Accounts, settings: Partial<User> & Pick<User, 'tier'>): User {
  const user: User = {
    id: nextId(accounts),
    name: 'Sandbox account',
    dailyLimit: plans[settings.tier].dailyQuota,
    monthlyLimit: plans[settings.tier].monthlyQuota,
    allowOverrun: false,
    linked: true,
    deleted: false,
    folderCap: 100,
    savedAdCap: 5,
    trackedBrandCap: 0,
    aiCredits: 500,
    aiCreditsUsed: 0,
    daily: { since: 0, requests: 0, credits: 0 },
    monthly: { since: 0, requests: 0, credits: 0 },
    ...settings,
  }
  accounts.users.push(user)
  return user
}

export function userById(accounts: Accounts, id: string): User {
  const user = accounts.users.find((each) => each.id === id)
  if (!user) throw new Error(`The sandbox has no user ${id}.`)
  return user
}

export function leaderOf(accounts: Accounts, user: User): User {
  return userById(accounts, user.leaderId ?? user.id)
}

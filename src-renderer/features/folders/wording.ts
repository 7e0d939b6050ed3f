import {
  Building2,
  CircleAlert,
  Clock,
  Cloud,
  CloudDownload,
  CloudOff,
  Eye,
  Folder,
  Laptop,
  Crosshair,
  UserRound,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { FolderKind } from '@contract/records/collections'
import { plural, timeSpan, wholeNumber } from '@renderer/components/format'
import { pageIdIn } from '@renderer/engine/folders/sync/items'
import type { ChangeGroup, FolderStanding, Hold, ItemStanding } from '@renderer/engine/folders/sync/standing'

export const kinds: Record<FolderKind, { icon: Component; heading: string; folder: string; item: string }> = {
  ads: { icon: Folder, heading: 'Folders', folder: 'folder', item: 'ad' },
  brands: { icon: Building2, heading: 'Saved brands', folder: 'folder of saved brands', item: 'brand' },
  spectre: { icon: Crosshair, heading: 'Tracked brands', folder: 'folder of tracked brands', item: 'brand' },
}

export const countOf = (kind: FolderKind, count: number): string => plural(count, kinds[kind].item)

/** A brand item that has no record, as the user would know it. */
export function brandLabel(item: string): string {
  const pageId = /^\d+$/.test(item) ? item : pageIdIn(item)
  if (pageId) return `Facebook page ${pageId}`
  return item.startsWith('saved:') ? 'Unknown brand' : item.replace(/^https?:\/\//, '')
}

/** A state in a word or two, and in full. */
export interface Look {
  icon: Component
  label: string
  text: string
  tone?: 'good' | 'warn'
}

export function reasonFor(
  { obstacle, refused, limit }: Hold,
  kind: FolderKind,
  action: ChangeGroup['action'],
): string {
  const capped = action === 'create' ? 'folder' : kind === 'ads' ? 'saved ad' : 'tracked brand'
  switch (obstacle) {
    case 'cap':
      return `Your plan ${limit === undefined ? `has no room for another ${capped}` : `allows ${limit === 0 ? `no ${capped}s` : plural(limit, capped)}`} on the service. This computer has no limit.`
    case 'view-only':
      return 'This folder is shared with you to view only. Ask its owner for edit access.'
    case 'other-account':
      return 'This folder belongs to another account. It goes on syncing when that account is connected again.'
    case 'no-collections':
      return 'This account has no folders on the service.'
    case 'foreign':
      return 'Another computer made this change and did not send it.'
    case 'unconfirmed':
      return 'You undid making this folder, but it had reached your account already.'
    case 'folder':
      return 'The folder itself could not be created on the service yet.'
    case 'move':
      return 'This is half of a move. It is sent once the other folder has taken its half.'
    case 'refused':
      return action === 'delete' && refused?.code === 'swipe_folder_forbidden'
        ? 'Only its owner can delete this folder, so it is back.'
        : (refused?.message ?? '')
  }
}

export function describeChange({ action, kind, count, name }: ChangeGroup): string {
  return {
    create: `Create “${name}”`,
    rename: `Rename a folder to “${name}”`,
    delete: `Delete “${name}” from your account`,
    add: `Add ${countOf(kind, count)} to “${name}”`,
    remove: `Remove ${countOf(kind, count)} from “${name}”`,
  }[action]
}

export function timeLeft(seconds: number, standstill: string | undefined): string {
  return standstill ? `Waiting until ${standstill}` : `About ${timeSpan(seconds)} left`
}

export const totalOf = (groups: readonly ChangeGroup[]): number =>
  groups.reduce((sum, { count }) => sum + count, 0)
export const longestOf = (groups: readonly ChangeGroup[]): number =>
  Math.max(...groups.map(({ seconds }) => seconds))

const local: Look = { icon: Laptop, label: 'On this computer', text: 'It is not synced with an account.' }
const synced: Look = { icon: Cloud, label: 'Synced', text: 'It is in your account too.', tone: 'good' }
const viewOnly: Look = {
  icon: Eye,
  label: 'View only',
  text: reasonFor({ obstacle: 'view-only' }, 'ads', 'add'),
}

export function folderLook(
  standing: FolderStanding | undefined,
  groups: readonly ChangeGroup[],
  standstill: string | undefined,
): Look {
  const state = standing?.state
  if (!state || state === 'detached') return local
  if (state === 'gone')
    return {
      icon: CloudOff,
      label: 'No longer on the server',
      text: 'It was deleted on the service or is no longer shared with you. Everything in it stays on this computer.',
      tone: 'warn',
    }
  if (state === 'other-account')
    return { icon: UserRound, label: 'Other account', text: reasonFor({ obstacle: state }, 'ads', 'add') }
  if (state === 'view-only') return viewOnly

  const waiting = groups.filter(({ hold }) => !hold)
  if (waiting.length > 0)
    return {
      icon: Clock,
      label: `${wholeNumber(totalOf(waiting))} waiting`,
      text: timeLeft(longestOf(waiting), standstill),
    }
  const [held] = groups
  if (held?.hold) {
    const label = groups.every(({ action }) => action === 'add')
      ? `${wholeNumber(totalOf(groups))} only here`
      : 'Not sent'
    return { icon: CircleAlert, label, text: reasonFor(held.hold, held.kind, held.action), tone: 'warn' }
  }
  return state === 'reading'
    ? {
        icon: CloudDownload,
        label: 'Mirroring',
        text: standstill ? timeLeft(0, standstill) : 'Its items are being fetched.',
      }
    : synced
}

export function itemLook(standing: ItemStanding, kind: FolderKind, standstill: string | undefined): Look {
  switch (standing.state) {
    case 'local':
      return local
    case 'synced':
      return synced
    case 'view-only':
      return viewOnly
    case 'own-file':
      return { icon: Laptop, label: 'Only here', text: 'The service does not store your own files.' }
    case 'held':
      return { icon: Laptop, label: 'Only here', text: reasonFor(standing.hold, kind, 'add'), tone: 'warn' }
    case 'waiting':
      return {
        icon: Clock,
        label: standstill ? 'Waiting' : timeSpan(standing.seconds),
        text: `Not in your account yet. ${timeLeft(standing.seconds, standstill)}`,
      }
  }
}

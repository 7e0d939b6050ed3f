import type { FolderKind } from '@contract/records/collections'
import type { Folder, FolderItem } from '../accounts/accounts'
import { accessTo, addFolder, deleteFolder } from '../accounts/folders'
import { pageOf } from '../lists/paging'
import type { Row } from '../rows/fields'
import { timestamp } from '../rows/wording'
import { invalidBody, Refusal } from '../service/refusal'
import type { Handlers, Visit } from '../service/world'

const itemIdField = { ads: 'saved_ad_id', brands: 'saved_advertiser_id', spectre: 'tracked_brand_id' }
const directoryType = { ads: 'saved_ads', brands: 'saved_advertisers', spectre: 'tracked_brands' }

export function openFolder(
  { world, user }: Visit,
  kind: FolderKind,
  id: string,
  purpose: 'read' | 'save' | 'change' | 'delete',
): Folder {
  const folder = world.accounts.folders.find((each) => each.id === id && each.kind === kind)
  const access = folder && accessTo(world.accounts, folder, user.id)
  const ownerOnly =
    world.behaviour.ownersOnly && (purpose === 'save' || (purpose === 'read' && kind !== 'ads'))
  if (!folder || !access || (ownerOnly && access !== 'owner'))
    throw new Refusal('swipe_folder_not_found', 'The folder was not found.')
  if (purpose === 'delete' ? access !== 'owner' : purpose !== 'read' && access === 'view')
    throw new Refusal('swipe_folder_forbidden', 'You do not have permission to do that in this folder.')
  return folder
}

/** What every reply says about an item: its id, under its kind's name for it, and when it was added. */
export function itemStamp({ saved, addedAt }: FolderItem, { recorded }: Visit): Row {
  return { [itemIdField[saved.kind]]: saved.id, added_at: timestamp(addedAt, recorded) }
}

function itemRow(item: FolderItem, visit: Visit): Row {
  const { kind, adId, platform, brandId, url } = item.saved
  const identifiers = {
    ads: {
      ad_id: adId,
      platform,
      ...(item.addedAt > visit.now - 60_000 && { is_valid: false, scraped_at: null }),
    },
    brands: { advertiser_id: brandId },
    spectre: brandId ? { brand_id: brandId } : { url },
  }
  return { ...itemStamp(item, visit), ...identifiers[kind] }
}

function summary({ id, name, shortId, items, createdAt, updatedAt }: Folder, { recorded }: Visit): Row {
  const times = { created_at: timestamp(createdAt, recorded), updated_at: timestamp(updatedAt, recorded) }
  return { id, name, short_id: shortId, item_count: items.length, ...times }
}

function foldersOf({ world }: Visit, ownerId: string, kind: FolderKind): Folder[] {
  return world.accounts.folders.filter((folder) => folder.ownerId === ownerId && folder.kind === kind)
}

function checkName(name: string, kind: FolderKind, siblings: Folder[]): void {
  if (name.trim() === '') throw invalidBody('name', 'A folder needs a name.')
  if (siblings.some((folder) => folder.name === name))
    throw new Refusal('swipe_folder_name_taken', 'A folder with this name exists.', {
      folder_type: kind,
      name,
    })
}

export const folderHandlers: Handlers<
  `folders.${'list' | 'get' | 'create' | 'rename' | 'delete' | 'remove'}` | 'boards.get'
> = {
  'folders.list'(params, visit) {
    const { accounts, behaviour } = visit.world
    const listed = accounts.folders.filter((folder) => {
      const access = folder.kind === params.kind ? accessTo(accounts, folder, visit.user.id) : undefined
      return behaviour.listsSharedFolders ? access : access === 'owner'
    })
    return {
      body: pageOf(
        listed.map((folder) => summary(folder, visit)),
        params,
        visit.recorded,
      ),
    }
  },

  'folders.get'({ kind, folder_id }, visit) {
    const { id, name, items } = openFolder(visit, kind, folder_id, 'read')
    return { body: { id, name, item_count: items.length, items: items.map((item) => itemRow(item, visit)) } }
  },

  'folders.create'({ kind, name }, visit) {
    const { world, user, now } = visit
    const own = foldersOf(visit, user.id, kind)
    checkName(name, kind, own)
    if (own.length >= user.folderCap) {
      const details = { current: own.length, limit: user.folderCap }
      throw new Refusal('swipe_folder_quota_exceeded', 'The folder limit has been reached.', details)
    }
    return { status: 201, body: summary(addFolder(world.accounts, user.id, kind, name, now), visit) }
  },

  'folders.rename'({ kind, folder_id, name }, visit) {
    const folder = openFolder(visit, kind, folder_id, 'change')
    checkName(
      name,
      kind,
      foldersOf(visit, folder.ownerId, kind).filter((other) => other !== folder),
    )
    return { body: summary(Object.assign(folder, { name, updatedAt: visit.now }), visit) }
  },

  'folders.delete'({ kind, folder_id }, visit) {
    deleteFolder(visit.world.accounts, openFolder(visit, kind, folder_id, 'delete').id)
    return { body: { id: folder_id, deleted: true } }
  },

  'folders.remove'({ kind, folder_id, item_id }, visit) {
    const folder = openFolder(visit, kind, folder_id, 'change')
    const items = folder.items.filter(({ saved }) => saved.id !== item_id)
    const already_removed = items.length === folder.items.length
    if (!already_removed) Object.assign(folder, { items, updatedAt: visit.now })
    return { body: { folder_id, item_id, removed: true, already_removed } }
  },

  'boards.get'({ board_id }, { world: { accounts, behaviour }, user }) {
    const board = accounts.boards.find(({ id }) => id === board_id)
    if (!board || (board.ownerId !== user.id && (behaviour.ownersOnly || !board.grants[user.id])))
      throw new Refusal('swipe_board_not_found', 'The board was not found.')
    const directories = [
      ...board.folderIds
        .flatMap((id) => accounts.folders.find((folder) => folder.id === id) ?? [])
        .map(({ kind, id, name, items }) => ({
          type: directoryType[kind],
          id,
          name,
          item_count: items.length,
        })),
      ...board.landingPages.map((name, place) => ({
        type: 'landing_pages',
        id: `landing-${place}`,
        name,
        item_count: 4,
      })),
    ]
    return {
      body: { id: board.id, name: board.name, sections: directories.map((directory) => ({ directory })) },
    }
  },
}

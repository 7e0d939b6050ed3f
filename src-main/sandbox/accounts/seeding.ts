import { isPlatform, splitAdKey, type AdKey } from '@contract/records/ad'
import type { FolderKind } from '@contract/records/collections'
import { canonicalUrl } from '../catalogue/addresses'
import type { Catalogue } from '../catalogue/catalogue'
import { nextId, type Accounts, type Board, type Folder, type Grant } from './accounts'
import { addFolder, addItem, type Saving } from './folders'

export interface FolderSeed {
  name: string
  /** `ads` unless given. */
  kind?: FolderKind
  ownerId?: string
  /**
   * Ad keys for an ads folder; brand ids or page ids for the others. One that the catalogue lacks is skipped when
   * an ads folder resolves, and is a placeholder in the other kinds.
   */
  items?: string[]
  /** By user id. */
  grants?: Record<string, Grant>
}

export type BoardSeed = Pick<Board, 'name' | 'folderIds'> & Partial<Omit<Board, 'id'>>

export function savingOfAd(catalogue: Catalogue, key: AdKey): Saving {
  const { source, id } = splitAdKey(key)
  if (!isPlatform(source)) return { identity: id, url: id, platform: 'meta' }
  const url = canonicalUrl(source, id, catalogue.launch(key)?.shop.handle ?? 'unknown')
  return { identity: url, url, platform: source, adId: id }
}

export function savingOfBrand(brandId: string): Saving {
  return { identity: brandId, brandId, url: brandId && `https://${brandId}` }
}

/** Fills a folder as the web app would, with no request, rate limit or cap. */
export function seedItems(
  accounts: Accounts,
  catalogue: Catalogue,
  folder: Folder,
  items: string[],
  now: number,
): void {
  for (const item of items)
    addItem(accounts, folder, folder.kind === 'ads' ? savingOfAd(catalogue, item) : savingOfBrand(item), now)
}

export function seedFolder(
  accounts: Accounts,
  catalogue: Catalogue,
  { name, kind = 'ads', ownerId, items = [], grants = {} }: FolderSeed & { ownerId: string },
  now: number,
): Folder {
  const folder = Object.assign(addFolder(accounts, ownerId, kind, name, now), { grants })
  seedItems(accounts, catalogue, folder, items, now)
  return folder
}

export function seedBoard(accounts: Accounts, seed: BoardSeed & { ownerId: string }): Board {
  const board = { id: nextId(accounts), landingPages: [], grants: {}, ...seed }
  accounts.boards.push(board)
  return board
}

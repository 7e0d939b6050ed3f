import { hash } from 'node:crypto'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { MediaRole } from '@contract/records/ad'
import { fileKey } from '@contract/tables/library'
import { mediaTypeOf, type MediaType } from '../library/media-type'
import { MediaError } from './media-error'
import type { FileId } from './queue'

const prefix = 'download-'

export function stagedName({ key, role }: FileId): string {
  return `${prefix}${hash('sha1', fileKey(key, role))}.part`
}

export async function removeQuietly(path: string): Promise<void> {
  await rm(path, { force: true, recursive: true }).catch(() => undefined)
}

/** Deletes the unfinished downloads that nothing will resume. */
export async function sweepStaging(folder: string, isClaimed: (name: string) => boolean): Promise<void> {
  for (const name of await readdir(folder).catch(() => []))
    if (name.startsWith(prefix) && !isClaimed(name)) await removeQuietly(join(folder, name))
}

export async function typeOfDownload(path: string, role: MediaRole, bytes?: Buffer): Promise<MediaType> {
  const found = await mediaTypeOf(path, bytes)
  if (found?.kind === role) return found
  throw new MediaError(
    'broken',
    `What arrived was not a ${role}. If this network has a sign-in page, sign in and try again.`,
  )
}

import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { downloadOperations } from '@contract/operations/downloads'
import type { Handlers } from '@contract/operations/operation'
import { createDownloads } from '../downloads'
import type { Downloads, DownloadsOptions } from '../downloads/downloads'
import type { Library, LibraryOptions } from '../library/library'
import { openLibrary } from '../library/open'

/** A library with what belongs to it in the profile. They open and close together. */
export interface Workspace {
  /** The library's id, or the one that it had when last seen. */
  id: string
  /** This library's own folder in the profile. */
  profile: string
  library: Library
  downloads: Downloads
  close: () => Promise<void>
}

export type WorkspaceOptions = Omit<LibraryOptions, 'onGrew'> &
  Omit<DownloadsOptions, 'library'> & { lastId?: string }

export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  await mkdir(options.profile, { recursive: true })
  const library = await openLibrary({ ...options, onGrew: () => options.emit('journal.grew', undefined) })
  const state = library.state()
  const id = state.status === 'unavailable' ? (options.lastId ?? 'none') : state.id
  const profile = join(options.profile, 'libraries', id)
  await mkdir(profile, { recursive: true })
  const downloads = createDownloads({ ...options, profile, library })
  // A page that is already open may have been waiting for this library.
  options.emit('journal.grew', undefined)
  return { id, profile, library, downloads, close: () => downloads.close().finally(library.close) }
}

/** Hands each download operation to whichever workspace is open when it arrives. */
export function downloadHandlers(workspace: () => Workspace): Handlers<typeof downloadOperations> {
  const names = Object.keys(downloadOperations) as (keyof typeof downloadOperations)[]
  return Object.fromEntries(
    names.map((name) => [name, (input: never) => workspace().downloads.operations[name](input)]),
  ) as Handlers<typeof downloadOperations>
}

import { hostname } from 'node:os'
import { join } from 'node:path'
import { AppError } from '@contract/failure'
import type { LibraryState } from '@contract/operations/library'
import type { DownloadsOptions } from '../downloads/downloads'
import { moveLibrary } from '../library/move'
import type { Frame } from './launch'
import type { Settings } from './settings'
import { openWorkspace, type Workspace } from './workspace'

/** Decides which library is open: the user's own, wherever they have put it, or the demo's. */
export interface Libraries {
  workspace: () => Workspace
  /** Closes the open library and opens the one that the settings name. */
  reopen: () => Promise<void>
  /** Makes the library in `folder` the user's own. If there is none to be had there, nothing changes. */
  adopt: (folder: string, create: boolean) => Promise<void>
  /** Says whether the old folder is gone. After a failure the library is open where it was. */
  move: (folder: string, signal: AbortSignal) => Promise<boolean>
}

type LibrariesOptions = Pick<DownloadsOptions, 'service' | 'dispatcher'> & {
  settings: Settings
  onState: (state: LibraryState) => void
}

export const demoFolder = (profile: string): string => join(profile, 'demo')

export function refuseIfUnavailable({ library }: Workspace): void {
  const state = library.state()
  if (state.status === 'unavailable') throw new AppError('library_unavailable', state.message)
}

export async function openLibraries(frame: Frame, options: LibrariesOptions): Promise<Libraries> {
  const { profile, defaultLibrary } = frame
  const { settings } = options
  const shared = {
    ...options,
    emit: frame.window.emit,
    device: { id: settings.get().device, name: hostname() },
  }

  async function openOwn(folder: string, create: boolean): Promise<Workspace> {
    const opened = await openWorkspace({
      ...shared,
      profile,
      folder,
      create,
      lastId: settings.get().library?.id,
    })
    if (opened.library.state().status !== 'unavailable')
      settings.set({ library: { id: opened.id, folder: folder === defaultLibrary ? undefined : folder } })
    return opened
  }

  function openNamed(): Promise<Workspace> {
    const { demo, library } = settings.get()
    // Once there has been a library, an empty place means a missing drive, and nothing may be created in it.
    if (!demo) return openOwn(library?.folder ?? defaultLibrary, !library)
    const home = demoFolder(profile)
    return openWorkspace({ ...shared, profile: home, folder: join(home, 'library'), create: true })
  }

  let current = await openNamed()

  async function reopen(): Promise<void> {
    await current.close().catch(console.error)
    current = await openNamed()
  }

  /** Does work that needs the library closed and ends with another folder open. A failure undoes the change. */
  async function whileClosed<Result>(work: () => Promise<Result>): Promise<Result> {
    await current.close()
    return work().catch(async (error: unknown) => {
      await reopen()
      throw error
    })
  }

  async function take(folder: string, create: boolean): Promise<void> {
    current = await openOwn(folder, create)
    refuseIfUnavailable(current)
  }

  return {
    workspace: () => current,
    reopen,
    adopt: (folder, create) => whileClosed(() => take(folder, create)),
    move: (folder, signal) =>
      whileClosed(async () => {
        const from = current.library.state().folder
        const moved = await moveLibrary(
          from,
          folder,
          (progress) => shared.emit('session.moving', progress),
          signal,
        )
        await take(folder, false)
        // The original goes only when the next start is sure to find the new place.
        return settings.set({}) && moved.removeOriginal()
      }),
  }
}

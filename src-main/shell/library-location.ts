import { join } from 'node:path'
import { dialog, shell, type OpenDialogOptions } from 'electron'
import { AppError } from '@contract/failure'
import type { Handlers } from '@contract/operations/operation'
import type { sessionOperations } from '@contract/operations/session'
import { isVacant } from '../library/identity'
import { isWithin, realPath } from '../library/layout'
import { libraryName } from './environment'
import type { Frame } from './launch'
import type { Libraries } from './libraries'
import { offerPaths } from './offered-paths'

type LocationOperation = Extract<keyof typeof sessionOperations, `${string}Library` | 'session.pickFiles'>

interface LocationOptions {
  libraries: Libraries
  change: (work: () => Promise<void>) => Promise<void>
  isDemo: () => boolean
}

/** Every path comes from a native dialog: the page cannot name a folder. */
export function locationHandlers(
  { window }: Frame,
  { libraries, change, isDemo }: LocationOptions,
): Pick<Handlers<typeof sessionOperations>, LocationOperation> {
  const currentFolder = (): string => libraries.workspace().library.state().folder

  async function pick(options: OpenDialogOptions): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window.browser, options)
    return canceled ? [] : filePaths
  }

  async function pickFolder(title: string, buttonLabel: string): Promise<string | undefined> {
    if (isDemo())
      throw new AppError('invalid_input', 'The demo has a library of its own. Leave the demo first.')
    return (
      await pick({ title, message: title, buttonLabel, properties: ['openDirectory', 'createDirectory'] })
    )[0]
  }

  /** People choose Documents or a drive as often as an empty folder, so a library then gets a folder inside it. */
  async function placeIn(chosen: string): Promise<string> {
    if (isWithin(realPath(currentFolder()), realPath(chosen)) && !(await isVacant(currentFolder())))
      throw new AppError('invalid_input', 'That folder belongs to the open library. Choose another place.')
    if (await isVacant(chosen)) return chosen
    const inside = join(chosen, libraryName)
    if (await isVacant(inside)) return inside
    throw new AppError('invalid_input', `There is already a “${libraryName}” there. Choose another place.`)
  }

  /** The reverse of `placeIn`: the user may point at the same place again. */
  async function libraryIn(chosen: string): Promise<string> {
    const inside = join(chosen, libraryName)
    return (await isVacant(inside)) ? chosen : inside
  }

  return {
    'session.chooseLibrary': async ({ to }) => {
      const create = to === 'create'
      const chosen = await (create
        ? pickFolder('Choose where to start a new library', 'Start Library')
        : pickFolder('Choose a Swipekeep library', 'Open Library'))
      if (!chosen) return false
      const folder = await (create ? placeIn(chosen) : libraryIn(chosen))
      await change(() => libraries.adopt(folder, create))
      return true
    },
    'session.retryLibrary': () =>
      change(async () => {
        const { library } = libraries.workspace()
        if (library.state().status === 'unavailable') await libraries.reopen()
        const state = libraries.workspace().library.state()
        if (state.status === 'unavailable') throw new AppError('library_unavailable', state.message)
      }),
    'session.revealLibrary': async () => {
      if (await shell.openPath(currentFolder()))
        throw new AppError(
          'library_unavailable',
          'The library folder could not be opened. Is its drive connected?',
        )
    },
    'session.pickFiles': ({ folders }) =>
      pick({
        title: 'Choose what to import',
        buttonLabel: 'Import',
        properties: [folders ? 'openDirectory' : 'openFile', 'multiSelections'],
      }).then(offerPaths),
  }
}

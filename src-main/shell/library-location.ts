import { join } from 'node:path'
import { app, dialog, shell, type OpenDialogOptions } from 'electron'
import { AppError } from '@contract/failure'
import type { Handlers } from '@contract/operations/operation'
import type { sessionOperations } from '@contract/operations/session'
import { isVacant, readHeader } from '../library/identity'
import { isWithin, realPath } from '../library/layout'
import { libraryName } from './environment'
import type { Frame } from './launch'
import { refuseIfUnavailable, type Libraries } from './libraries'
import { offerPaths } from './offered-paths'

type LocationOperation = Extract<
  keyof typeof sessionOperations,
  `${string}Library` | 'session.cancelMove' | 'session.pickFiles'
>

interface LocationOptions {
  libraries: Libraries
  change: <Result>(work: () => Promise<Result>) => Promise<Result>
  isDemo: () => boolean
}

/** Every path comes from a native dialog: the page cannot name a folder. */
export function locationHandlers(
  { window }: Frame,
  { libraries, change, isDemo }: LocationOptions,
): Pick<Handlers<typeof sessionOperations>, LocationOperation> {
  const currentFolder = (): string => libraries.workspace().library.state().folder
  let move: AbortController | undefined
  app.on('before-quit', () => move?.abort())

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
    return (await isVacant(chosen)) ? chosen : join(chosen, libraryName)
  }

  /** The reverse of `placeIn`: the user may point at the same place again. */
  async function libraryIn(chosen: string): Promise<string> {
    const inside = join(chosen, libraryName)
    const folder = (await isVacant(inside)) ? chosen : inside
    if (await isVacant(folder))
      throw new AppError('invalid_input', 'That folder is empty. Choose the folder that holds your library.')
    await readHeader(folder)
    return folder
  }

  return {
    'session.chooseLibrary': async ({ to }) => {
      const create = to === 'create'
      const chosen = await (create
        ? pickFolder('Choose where to start a new library', 'Start Library')
        : pickFolder('Choose a Swipekeep library', 'Open Library'))
      if (!chosen) return false
      const folder = await (create ? placeIn(chosen) : libraryIn(chosen))
      if (create && !(await isVacant(folder)))
        throw new AppError(
          'invalid_input',
          `There is already a “${libraryName}” there. Choose another place.`,
        )
      await change(() => libraries.adopt(folder, create))
      return true
    },
    'session.moveLibrary': async () => {
      const chosen = await pickFolder('Choose where to move the library', 'Move Here')
      if (!chosen) return undefined
      const [from, folder] = [currentFolder(), await placeIn(chosen)]
      const { signal } = (move = new AbortController())
      const removed = await change(() => libraries.move(folder, signal))
      return { folder, leftBehind: removed ? undefined : from }
    },
    'session.cancelMove': () => move?.abort(),
    'session.retryLibrary': () =>
      change(async () => {
        const { library } = libraries.workspace()
        if (library.state().status === 'unavailable') await libraries.reopen()
        refuseIfUnavailable(libraries.workspace())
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

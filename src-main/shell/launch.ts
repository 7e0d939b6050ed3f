import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { app, dialog, ipcMain, Menu, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { invokeChannel, offerChannel } from '@contract/bridge'
import { toFailure, type Outcome } from '@contract/failure'
import { registerAppScheme, serveApp, type ServeMedia } from './app-protocol'
import { confinePages, prepareConfinement } from './confinement'
import { takeEnvironment, type Environment } from './environment'
import { menuTemplate } from './menu'
import { offerPaths } from './offered-paths'
import { isPage } from './page-address'
import { openWindow, type MainWindow } from './window'

/** What exists before the rest of main has loaded. */
export interface Frame extends Environment {
  window: MainWindow
}

export interface Backend {
  answer: (name: unknown, input: unknown) => Promise<Outcome<unknown>>
  serveMedia: ServeMedia
  close: () => Promise<void>
}

/** Everything acknowledged is on disk already, so a drive that hangs need not hold up quitting. */
const closingTime = 5000

function closeBeforeQuit(backend: Promise<Backend>): void {
  app.once('will-quit', (event) => {
    event.preventDefault()
    const closed = backend.then((started) => started.close()).catch(console.error)
    void Promise.race([closed, delay(closingTime)]).then(() => app.exit())
  })
}

function openBridge(window: MainWindow, backend: Promise<Backend>): void {
  const isFromPage = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === window.browser.webContents && senderFrame?.parent === null && isPage(senderFrame.url)

  ipcMain.handle(invokeChannel, async (event, name, input) => {
    if (!isFromPage(event)) throw new Error('Only the app’s own page may ask for this.')
    return (await backend).answer(name, input)
  })
  ipcMain.on(offerChannel, (event, path: string) => {
    if (isFromPage(event)) offerPaths([path])
    event.returnValue = path
  })
}

async function start(environment: Environment, wire: (frame: Frame) => Promise<Backend>): Promise<void> {
  await app.whenReady()
  confinePages()
  serveApp(async (...request) => (await backend).serveMedia(...request))
  const window = openWindow(environment.profile)
  const backend = wire({ ...environment, window })

  openBridge(window, backend)
  app.on('second-instance', window.show)
  app.on('activate', window.show)
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(process.platform, window.request)))
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() })
  closeBeforeQuit(backend)
  await backend
}

/** Opens the one window of the one instance, and connects it to what `wire` builds. */
export function launch(wire: (frame: Frame) => Promise<Backend>): void {
  const environment = takeEnvironment(process.env, (name) => app.getPath(name))
  // The lock belongs to the profile, so that comes first.
  app.setPath('userData', environment.profile)
  if (!app.requestSingleInstanceLock()) return app.exit()

  enableCompileCache(join(environment.profile, 'compile-cache'))
  // Windows shows notices only for an app that has an id.
  if (process.platform === 'win32') app.setAppUserModelId('app.swipekeep')
  // Spares Electron building its default menu.
  Menu.setApplicationMenu(null)
  registerAppScheme()
  prepareConfinement()

  start(environment, wire).catch((error: unknown) => {
    console.error(error)
    dialog.showErrorBox('Swipekeep could not start', toFailure(error).message)
    app.exit(1)
  })
}

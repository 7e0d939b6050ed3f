import { join } from 'node:path'
import { app, BrowserWindow, dialog, Menu, nativeTheme, screen } from 'electron'
import { eventChannel } from '@contract/bridge'
import type { Emit, Events } from '@contract/operations'
import type { Theme } from '@contract/operations/session'
import { placeWindow, readAppearance, saveAppearance, smallestWindow } from './appearance'
import { textMenuTemplate } from './menu'
import { isPage, pageAddress } from './page-address'

export interface MainWindow {
  browser: BrowserWindow
  emit: Emit
  /** Those who hear every event besides the page. */
  listeners: Set<Emit>
  show: () => void
  /** Brings the window forward and asks the page for a route or a command. */
  request: (request: Events['shell.requested']) => void
  setTheme: (theme: Theme) => void
}

const background = (): string => (nativeTheme.shouldUseDarkColors ? '#111114' : '#f6f6f8')

/** Reloads where the user was. A page that keeps crashing is not reloaded without asking. */
function recoverFromCrashes(browser: BrowserWindow): void {
  let crashes: number[] = []

  async function recover(): Promise<void> {
    crashes = [...crashes.filter((at) => at > Date.now() - 60_000), Date.now()]
    if (crashes.length >= 3) {
      const { response } = await dialog.showMessageBox(browser, {
        type: 'error',
        message: 'Swipekeep’s window keeps stopping.',
        detail: 'Your library is safe. Closing other apps to free some memory may help.',
        buttons: ['Try again', 'Quit'],
        cancelId: 1,
      })
      if (response === 1) return app.quit()
    }
    if (browser.isDestroyed()) return
    // The view that was open may be the cause, so a second crash goes back to the first view.
    if (crashes.length === 1 && isPage(browser.webContents.getURL())) browser.webContents.reload()
    else await browser.loadURL(pageAddress)
  }

  browser.webContents.on('render-process-gone', (_event, { reason }) => {
    console.error(`The window’s process ended: ${reason}`)
    if (reason !== 'clean-exit') setImmediate(() => void recover().catch(console.error))
  })
}

export function openWindow(profile: string): MainWindow {
  const saved = readAppearance(profile)
  nativeTheme.themeSource = saved.theme
  const screens = screen.getAllDisplays().map((display) => display.workArea)
  const browser = new BrowserWindow({
    ...placeWindow(saved.bounds, screens, screen.getPrimaryDisplay().workArea),
    minWidth: smallestWindow.width,
    minHeight: smallestWindow.height,
    title: app.name,
    icon: join(app.getAppPath(), 'resources', 'icons', 'icon-256.png'),
    backgroundColor: background(),
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      // Compiled code is kept from the first start on, not the third.
      v8CacheOptions: 'bypassHeatCheck',
    },
  })
  // A reload that overtakes the first load rejects it.
  browser.loadURL(pageAddress).catch(console.warn)
  if (saved.maximized) browser.maximize()

  const listeners = new Set<Emit>()
  const emit: Emit = (name, payload) => {
    for (const listener of listeners) listener(name, payload)
    if (!browser.isDestroyed() && !browser.webContents.isCrashed())
      browser.webContents.send(eventChannel, name, payload)
  }

  function show(): void {
    if (browser.isDestroyed()) return
    if (browser.isMinimized()) browser.restore()
    browser.show()
  }

  function remember(): void {
    const theme = nativeTheme.themeSource
    saveAppearance(profile, { theme, maximized: browser.isMaximized(), bounds: browser.getNormalBounds() })
  }

  browser.on('close', remember)
  browser.on('focus', () => emit('window.focused', undefined))
  nativeTheme.on('updated', () => {
    if (!browser.isDestroyed()) browser.setBackgroundColor(background())
  })
  // Nothing in the page may keep the app from quitting.
  browser.webContents.on('will-prevent-unload', (event) => event.preventDefault())
  browser.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(textMenuTemplate(isEditable)).popup()
  })
  recoverFromCrashes(browser)

  return {
    browser,
    emit,
    listeners,
    show,
    request: (request) => {
      show()
      emit('shell.requested', request)
    },
    setTheme: (theme) => {
      nativeTheme.themeSource = theme
      remember()
    },
  }
}

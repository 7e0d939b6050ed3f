import { join, dirname } from 'node:path'
import { app, dialog, nativeImage, shell } from 'electron'
import { AppError } from '@contract/failure'
import { exportLimits, type exportOperations } from '@contract/operations/export'
import type { Handlers } from '@contract/operations/operation'
import { createExports } from '../export/handlers'
import writerEntry from '../export/write-thread?modulePath'
import type { Frame } from './launch'
import type { RunningSession } from './session'

/** Every destination comes from a native dialog: the page cannot name one. */
export function exportHandlers(
  { window }: Frame,
  session: RunningSession,
): Handlers<typeof exportOperations> {
  const { browser } = window
  let lastPlace: string | undefined
  const place = (): string => lastPlace ?? app.getPath('downloads')

  const exporting = createExports({
    library: () => session.workspace().library,
    isDemo: () => session.describe().connection?.mode === 'demo',
    writerEntry,
    emit: window.emit,
    reveal: (path) => shell.showItemInFolder(path),
    // A window that was closed during the export would otherwise quit with its message unseen.
    onFailure: () => {
      if (!browser.isDestroyed() && !browser.isVisible()) window.show()
    },
    askFolder: async (title) => {
      const { filePaths } = await dialog.showOpenDialog(browser, {
        title,
        message: title,
        buttonLabel: 'Export Here',
        defaultPath: place(),
        properties: ['openDirectory', 'createDirectory'],
      })
      lastPlace = filePaths[0] ?? lastPlace
      return filePaths[0]
    },
    askFile: async (name, extension) => {
      const { canceled, filePath } = await dialog.showSaveDialog(browser, {
        buttonLabel: 'Export',
        defaultPath: join(place(), name),
        filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
        properties: ['createDirectory'],
      })
      if (canceled) return undefined
      lastPlace = dirname(filePath)
      return filePath
    },
  })
  // The page that fed the export is gone.
  browser.webContents.on('did-navigate', () => void exporting['export.cancel'](undefined))

  return {
    ...exporting,
    'export.drag': ({ keys }) => {
      if (keys.length > exportLimits.draggedAds)
        throw new AppError(
          'too_large',
          `One drag can take ${exportLimits.draggedAds} ads. Use Export for more.`,
        )
      const { library } = session.workspace()
      const found = keys.flatMap(
        (key) => library.findFile(key, 'video') ?? library.findFile(key, 'picture') ?? [],
      )
      const files = [...new Set(found.map(({ absolutePath }) => absolutePath))]
      const [file] = files
      // Electron offers the files for copying or linking only, so they cannot leave the library.
      if (file !== undefined) browser.webContents.startDrag({ file, files, icon: dragIcon() })
      return keys.length - found.length
    },
  }
}

/** A drag with an empty icon does not start, and `nativeImage` cannot read every picture that an ad may have. */
function dragIcon(): Electron.NativeImage {
  const icon = nativeImage.createFromPath(join(app.getAppPath(), 'resources', 'icons', 'icon-256.png'))
  return icon.resize({ width: 56 })
}

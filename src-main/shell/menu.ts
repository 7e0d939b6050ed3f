import type { MenuItemConstructorOptions as Item } from 'electron'
import type { Events } from '@contract/operations'

const separator: Item = { type: 'separator' }
const clipboard: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]
const views = ['Library', 'Explore', 'Brands', 'Watch', 'Downloads', 'Account']

/**
 * Shows an item's keys but leaves them to the page. macOS has no such setting: there the page sees the keys first,
 * and the menu acts only on those that it lets pass, which is how text fields get Undo and Select All.
 */
const leftToPage = (item: Item): Item => ({ ...item, registerAccelerator: false })

export function menuTemplate(
  platform: NodeJS.Platform,
  request: (request: Events['shell.requested']) => void,
): Item[] {
  const onMac = (...items: Item[]): Item[] => (platform === 'darwin' ? items : [])
  const elsewhere = (...items: Item[]): Item[] => (platform === 'darwin' ? [] : items)
  const item = (label: string, wanted: Events['shell.requested'], key?: string): Item => ({
    label,
    accelerator: key && `CmdOrCtrl+${key}`,
    click: () => request(wanted),
  })
  const settings = item('Settings…', { route: '/settings' }, ',')

  return [
    ...onMac({
      role: 'appMenu',
      submenu: [
        { role: 'about' },
        separator,
        settings,
        separator,
        { role: 'services' },
        separator,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        separator,
        { role: 'quit' },
      ],
    }),
    {
      label: '&File',
      submenu: [
        item('Import…', { command: 'import' }, 'O'),
        ...elsewhere(settings),
        separator,
        { role: 'close' },
        ...elsewhere({ role: 'quit' }),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        leftToPage({ role: 'undo' }),
        leftToPage({ role: 'redo' }),
        separator,
        ...clipboard,
        leftToPage({ role: 'selectAll' }),
        separator,
        leftToPage(item('Search the Library', { command: 'find' }, 'F')),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...views.map((view, index) => item(view, { route: `/${view.toLowerCase()}` }, String(index + 1))),
        separator,
        leftToPage(item('Command Palette…', { command: 'palette' }, 'K')),
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
        ...(import.meta.env.DEV
          ? ([separator, { role: 'reload' }, { role: 'toggleDevTools' }] as Item[])
          : []),
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        item('Keyboard Shortcuts', { command: 'shortcuts' }),
        item('Copy Diagnostics', { command: 'diagnostics' }),
        ...elsewhere(separator, { role: 'about' }),
      ],
    },
  ]
}

/** For a right-click on text, where the page has no menu of its own. */
export function textMenuTemplate(editable: boolean): Item[] {
  return editable ? [...clipboard, separator, { role: 'selectAll' }] : [{ role: 'copy' }]
}

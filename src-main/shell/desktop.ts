import { access } from 'node:fs/promises'
import { Notification, shell } from 'electron'
import { AppError } from '@contract/failure'
import type { Input } from '@contract/operations'
import type { Handlers } from '@contract/operations/operation'
import type { shellOperations } from '@contract/operations/shell'
import type { FileRole } from '@contract/tables/library'
import { diagnostics } from './diagnostics'
import type { Frame } from './launch'
import type { RunningSession } from './session'

/** The system chooses a program by the extension, and a library may come from someone else. */
const safeToOpen =
  /\.(jpe?g|a?png|gif|webp|avif|heic|bmp|tiff?|mp4|m4v|mov|webm|mkv|avi|mp3|m4a|wav|pdf|json|txt)$/i

/** What the page asks of the desktop around it. */
export function desktopHandlers(
  { window }: Frame,
  session: RunningSession,
): Omit<Handlers<typeof shellOperations>, 'shell.setBusy' | `shell.connect${string}`> {
  // A notice that is garbage collected no longer answers a click.
  const notices = new Set<Notification>()

  async function keptPath({ key, role }: Input<'shell.openFile'>): Promise<string> {
    const path = session.workspace().library.findFile(key, role as FileRole)?.absolutePath
    if (!path) throw new AppError('invalid_input', 'That file is not in your library yet.')
    await access(path).catch(() => {
      throw new AppError('library_unavailable', 'That file is no longer in the library folder. Was it moved?')
    })
    return path
  }

  return {
    'shell.openLink': async ({ url }) => {
      const link = URL.parse(url)
      if (link?.protocol !== 'https:' && link?.protocol !== 'http:')
        throw new AppError('invalid_input', 'That is not a web link, so it was not opened.')
      await shell.openExternal(link.href)
    },
    'shell.openFile': async (file) => {
      const path = await keptPath(file)
      if (!safeToOpen.test(path)) return shell.showItemInFolder(path)
      const refusal = await shell.openPath(path)
      if (refusal)
        throw new AppError('unexpected', `No app on this computer could open that file. ${refusal}`)
    },
    'shell.revealFile': async (file) => shell.showItemInFolder(await keptPath(file)),
    'shell.notify': ({ title, body, route }) => {
      if (!Notification.isSupported()) return
      const notice = new Notification({ title, body })
      notices.add(notice)
      notice.on('click', () => window.request({ route }))
      notice.on('close', () => notices.delete(notice))
      notice.show()
    },
    'shell.diagnostics': () => diagnostics(session),
  }
}

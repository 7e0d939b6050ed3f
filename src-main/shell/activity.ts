import { app, net, powerMonitor } from 'electron'
import type { Handlers } from '@contract/operations/operation'
import type { shellOperations } from '@contract/operations/shell'
import type { Frame } from './launch'
import type { RunningSession } from './session'
import { downloadProgress } from './work-left'

const tickEvery = 5000
const lookEvery = 1000

/** Keeps the clock, the taskbar's progress and a closed window in step with the work that is going on. */
export function followActivity(
  { window }: Frame,
  { workspace, isChanging }: RunningSession,
): Pick<Handlers<typeof shellOperations>, 'shell.setBusy'> {
  const { browser } = window
  let engineBusy = false
  let closedByUser = false
  let quitting = false
  let wasIdle = false
  let wasOnline = net.isOnline()
  let shownProgress: number | undefined

  const progress = (): number | undefined => downloadProgress(workspace().downloads.state())
  const wake = (): void => workspace().downloads.wake()

  const isBusy = (): boolean => isChanging() || engineBusy || progress() !== undefined

  function look(): void {
    if (isChanging()) return
    const now = progress()
    if (now !== shownProgress) browser.setProgressBar(now ?? -1)
    shownProgress = now

    const online = net.isOnline()
    if (online && !wasOnline) wake()
    wasOnline = online

    // Twice in a row, because the engine and the queue hand work to each other.
    const idle = !isBusy()
    if (closedByUser && idle && wasIdle && process.platform !== 'darwin') app.quit()
    wasIdle = idle
  }

  const timers = [
    setInterval(look, lookEvery),
    setInterval(() => window.emit('clock.ticked', Date.now()), tickEvery),
  ]
  powerMonitor.on('resume', wake)
  app.on('before-quit', () => (quitting = true))
  browser.on('close', (event) => {
    // On macOS an app stays in the Dock until it is quit.
    if (quitting || (process.platform !== 'darwin' && !isBusy())) return
    event.preventDefault()
    closedByUser = true
    // Hiding a full-screen window would leave its screen black.
    if (browser.isFullScreen()) browser.once('leave-full-screen', () => browser.hide()).setFullScreen(false)
    else browser.hide()
  })
  browser.on('show', () => (closedByUser = false))
  browser.on('closed', () => timers.forEach(clearInterval))
  // A new page has a new engine.
  browser.webContents.on('did-navigate', () => (engineBusy = false))

  return {
    'shell.setBusy': ({ busy }) => {
      engineBusy = busy
    },
  }
}

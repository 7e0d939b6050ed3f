import type { Running } from './app'

/** Records the desktop notices and the taskbar's progress from now on, which a test display has nowhere to show. */
export async function watchDesktop({ app }: Running) {
  const seen = await app.evaluateHandle(({ BrowserWindow, Notification }) => {
    const seen = { notices: [] as string[], progress: [] as number[] }
    Notification.isSupported = () => true
    Notification.prototype.show = function () {
      seen.notices.push(`${this.title}: ${this.body}`)
    }
    BrowserWindow.getAllWindows()[0]!.setProgressBar = (share) => void seen.progress.push(share)
    return seen
  })
  return {
    notices: () => seen.evaluate(({ notices }) => notices.join('\n')),
    progress: () => seen.evaluate(({ progress }) => progress),
  }
}

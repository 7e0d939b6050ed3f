import { homedir, release } from 'node:os'
import { recentLog } from './log'
import { hideHome, redact } from './redact'
import type { RunningSession } from './session'

/** Text to paste into a bug report. The home folder is left out too, because it names the user. */
export async function diagnostics(session: RunningSession): Promise<string> {
  const { version, connection, hasKeychain, library } = session.describe()
  const state = {
    connection,
    hasKeychain,
    library,
    service: session.service()?.state(),
    downloads: session.workspace().downloads.state(),
  }
  const report = [
    `Swipekeep ${version}, Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`,
    JSON.stringify(state, null, 2),
    await recentLog(200),
  ]
  return hideHome(redact(report.join('\n\n')), homedir())
}

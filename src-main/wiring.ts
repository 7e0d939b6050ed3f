import { serviceHandlers } from './api/handlers'
import { libraryHandlers } from './library/handlers'
import { followActivity } from './shell/activity'
import { answerWith } from './shell/answer'
import { freeDecodedPicturesWhenIdle } from './shell/decoded-pictures'
import { desktopHandlers } from './shell/desktop'
import { exportHandlers } from './shell/export'
import type { Backend, Frame } from './shell/launch'
import { startLog } from './shell/log'
import { portHandlers } from './shell/ports'
import { startSession } from './shell/session'
import { downloadHandlers } from './shell/workspace'

/** Joins the areas of main. An area with operations adds its handlers here; the types say when one is missing. */
export async function wire(frame: Frame): Promise<Backend> {
  startLog(frame)
  const session = await startSession(frame)
  const { service, workspace } = session
  const exporting = exportHandlers(frame, session)
  const served = freeDecodedPicturesWhenIdle(frame.window.browser.webContents)

  const answer: Backend['answer'] = answerWith(frame, session, {
    ...session.handlers,
    ...desktopHandlers(frame, session),
    ...portHandlers(frame, workspace, (name, input) => answer(name, input)),
    ...followActivity(frame, session),
    ...serviceHandlers(service),
    ...libraryHandlers(() => workspace().library, frame.window.emit),
    ...downloadHandlers(workspace),
    ...exporting,
  })

  return {
    answer,
    serveMedia: async (key, role, request) => {
      served()
      await session.settled()
      return workspace().downloads.serve(key, role, request)
    },
    close: async () => {
      await Promise.all([exporting['export.cancel'](undefined), session.close()])
    },
  }
}

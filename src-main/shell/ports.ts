import { join } from 'node:path'
import { createBirpc } from 'birpc'
import { MessageChannelMain, type MessagePortMain } from 'electron'
import { portChannel } from '@contract/bridge'
import type { Emit, EventName } from '@contract/operations'
import type { Handlers } from '@contract/operations/operation'
import type { shellOperations } from '@contract/operations/shell'
import indexEntry from '../search/process?modulePath'
import { holdQuit } from './hold-quit'
import type { Backend, Frame } from './launch'
import { forkUtility, type Utility } from './utility'
import type { Workspace } from './workspace'

/** Direct lines that spare the page's own thread: from the engine to main, and from anyone to the text index. */
export function portHandlers(
  { window }: Frame,
  workspace: () => Workspace,
  invoke: Backend['answer'],
): Pick<Handlers<typeof shellOperations>, 'shell.connectEngine' | 'shell.connectIndex'> {
  const page = window.browser.webContents
  const hold = holdQuit(window.browser)
  let index: (Utility & { database: string }) | undefined

  function openPort(name: string): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain()
    page.postMessage(portChannel, name, [port2])
    return port1
  }

  /** Starts again after a crash. It is derived from the library, so it has nothing to save. */
  function openIndex(): Utility {
    const database = join(workspace().profile, 'search.sqlite')
    if (index?.database === database) return index
    index?.process.kill()
    const started = { ...forkUtility('Swipekeep search', indexEntry, [database]), database }
    void started.exited.then(() => {
      if (index === started) index = undefined
    })
    return (index = started)
  }

  // The first screen waits for it, so it starts while the page loads.
  openIndex()

  return {
    'shell.connectIndex': ({ name }) => openIndex().process.postMessage(null, [openPort(name)]),
    'shell.connectEngine': ({ name }) => {
      const port = openPort(name)
      const engine = createBirpc<{ event: (name: EventName, payload: unknown) => void }>(
        { invoke, holdQuit: hold },
        {
          post: (message) => port.postMessage(message),
          on: (receive) => port.on('message', ({ data }) => receive(data)),
          timeout: -1,
        },
      )
      const tell: Emit = (event, payload) => void engine.event.asEvent(event, payload)
      // An engine ends with its page, so that nothing it sent is taken for the next page's.
      const drop = (): void => {
        window.listeners.delete(tell)
        page.off('did-navigate', drop)
        port.removeAllListeners().close()
        hold(false)
      }
      window.listeners.add(tell)
      page.on('did-navigate', drop)
      port.on('close', drop).start()
    },
  }
}

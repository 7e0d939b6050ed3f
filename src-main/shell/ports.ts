import { createBirpc } from 'birpc'
import { MessageChannelMain, type MessagePortMain } from 'electron'
import { portChannel } from '@contract/bridge'
import type { Emit, EventName } from '@contract/operations'
import type { Handlers } from '@contract/operations/operation'
import type { shellOperations } from '@contract/operations/shell'
import type { Backend, Frame } from './launch'
import type { Workspace } from './workspace'

/** Direct lines that spare the page's own thread: from the engine to main, and from anyone to the text index. */
export function portHandlers(
  { window }: Frame,
  workspace: () => Workspace,
  invoke: Backend['answer'],
): Pick<Handlers<typeof shellOperations>, 'shell.connectEngine' | 'shell.connectIndex'> {
  const page = window.browser.webContents

  function openPort(name: string): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain()
    page.postMessage(portChannel, name, [port2])
    return port1
  }

  return {
    'shell.connectIndex': () => {
      throw new Error(`There is no text index for library ${workspace().id} yet.`)
    },
    'shell.connectEngine': ({ name }) => {
      const port = openPort(name)
      const engine = createBirpc<{ event: (name: EventName, payload: unknown) => void }>(
        { invoke },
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
      }
      window.listeners.add(tell)
      page.on('did-navigate', drop)
      port.on('close', drop).start()
    },
  }
}

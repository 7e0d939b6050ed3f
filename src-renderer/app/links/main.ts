import { onScopeDispose } from 'vue'
import type { Bridge } from '@contract/bridge'
import type { EventName, Events } from '@contract/operations'
import { linkToMain } from '@renderer/engine/core/main-link'

export const bridge = (window as unknown as { swipekeep: Bridge }).swipekeep

const link = linkToMain(bridge.invoke)
bridge.listen(link.deliver)

export const { main, onMain } = link

/** Listens for as long as the calling component or store lives. */
export function useMainEvent<Name extends EventName>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): void {
  onScopeDispose(onMain(name, listener))
}

/** A direct port to main or to the text index. Ports cannot cross the bridge, so it comes as a window message. */
export async function openPort(
  operation: 'shell.connectEngine' | 'shell.connectIndex',
): Promise<MessagePort> {
  const name = crypto.randomUUID()
  const { promise, resolve } = Promise.withResolvers<MessagePort>()
  const receive = ({ source, data, ports: [port] }: MessageEvent<{ port?: string } | null>): void => {
    if (source === window && data?.port === name && port) resolve(port)
  }
  addEventListener('message', receive)
  try {
    await main(operation, { name })
    return await promise
  } finally {
    removeEventListener('message', receive)
  }
}

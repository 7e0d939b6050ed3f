import type { ChannelOptions } from 'birpc'

interface Port {
  postMessage: (message: unknown, options: StructuredSerializeOptions) => void
  onmessage: ((event: MessageEvent) => void) | null
}

/** birpc's options for a port or a worker. A reply that is itself a port is transferred. */
export function overPort(port: Port): ChannelOptions & { timeout: number } {
  return {
    post: (message: { r?: unknown }) =>
      port.postMessage(message, { transfer: message.r instanceof MessagePort ? [message.r] : [] }),
    on: (receive) => (port.onmessage = (event) => receive(event.data)),
    // A call can wait on a rate limit for minutes.
    timeout: -1,
  }
}

// The index's utility process. Its argument is the database's path, and its parent hands it a port for each client.
import { type BirpcReturn, createBirpc } from 'birpc'
import { settle } from '@contract/failure'
import type { IndexEvents } from '@contract/search/protocol'
import { openSearchIndex, type SearchIndex } from './search-index'

/** Late enough not to compete with the first screen. */
const warmUpDelay = 1500

const path = process.argv[2]
if (!path) throw new Error('The search index needs the path of its database.')

const clients = new Set<BirpcReturn<IndexEvents, SearchIndex['calls']>>()
const index = openSearchIndex(path, {
  changed: () => clients.forEach((client) => void client.changed.asEvent()),
  emptied: () => clients.forEach((client) => void client.emptied.asEvent()),
})

process.parentPort.on('message', ({ ports }) => {
  for (const port of ports) {
    const client = createBirpc<IndexEvents, SearchIndex['calls']>(index.calls, {
      // No transfer list: Electron's ports deliver null in place of a transferred buffer.
      post: (message) => port.postMessage(message),
      on: (receive) => port.on('message', ({ data }) => receive(data)),
    })
    clients.add(client)
    port.on('close', () => clients.delete(client))
    port.start()
  }
})

// The first screen will ask for this search. If the disk refuses now, the next call meets the same error and
// has someone to tell.
void settle(() => index.calls.search({}))
setTimeout(() => void settle(index.warmUp), warmUpDelay)

import { readFile } from 'node:fs/promises'
import pRetry from 'p-retry'
import { failedWith } from '@contract/failure'
import { urgency, type Connections } from './connections'
import type { Link, Links } from './links'
import { faulted, interruption, MediaError } from './media-error'
import type { AskHost } from './media-host'
import type { Cached, PictureCache } from './picture-cache'
import { typeOfDownload } from './staging'
import { receive, type Received } from './transfer'

export interface LookParts {
  links: Links
  cache: PictureCache
  connections: Connections
  askHost: AskHost
  visible: () => string[]
}

export interface PictureFetcher {
  /** Fetches a picture into the cache, once for all who ask. It is given up when all of them have gone. */
  fetch: (key: string, signal: AbortSignal) => Promise<Cached>
  close: () => Promise<void>
}

const maxPictureBytes = 64 * 2 ** 20

/** Tries each link that may still work, best first. Looking never renews a link: that would cost a request. */
export async function withFirstWorking<Result>(
  links: Links,
  key: string,
  candidates: Link[],
  use: (link: Link) => Promise<Result>,
): Promise<Result> {
  let failure = new MediaError(candidates[0]?.dead ?? 'missing', 'No working link is known.')
  for (const link of candidates.filter(({ dead }) => !dead)) {
    try {
      return await use(link)
    } catch (error) {
      if (!faulted(error, 'expired', 'missing', 'refused')) throw error
      if (error.fault === 'expired' || error.fault === 'missing') links.markDead(key, link.url, error.fault)
      failure = error
    }
  }
  throw failure
}

async function typeOfPicture(key: string, path: string, bytes?: Buffer): Promise<string> {
  const isSvg =
    key.startsWith('icon:') &&
    /^\s*(<\?xml[^>]*>\s*)?(<!(--|DOCTYPE svg)[^>]*>\s*)*<svg[\s>]/.test(await readFile(path, 'utf8'))
  return isSvg ? 'image/svg+xml' : (await typeOfDownload(path, 'picture', bytes)).type
}

export function createPictureFetcher({
  links,
  cache,
  connections,
  askHost,
  visible,
}: LookParts): PictureFetcher {
  const inFlight = new Map<string, { picture: Promise<Cached>; stop: AbortController; askers: number }>()

  function fetchLink(key: string, link: Link, stop: AbortController): Promise<Cached> {
    return cache.put(key, 'picture', async (path) => {
      const tryOnce = async (): Promise<Received> =>
        receive({
          url: link.url,
          ask: (headers) => askHost(link, headers, stop.signal),
          connection: await connections.acquire({
            urgency: visible().includes(key) ? urgency.awaited : urgency.shown,
            signal: stop.signal,
          }),
          stop,
          path,
          maxBytes: maxPictureBytes,
          flush: false,
        })
      const { hash, size, bytes } = await pRetry(tryOnce, {
        retries: 2,
        minTimeout: 500,
        signal: stop.signal,
        shouldRetry: ({ error }) => faulted(error, 'broken', 'busy') || failedWith(error, 'no_reply'),
      })
      return { hash, size, type: await typeOfPicture(key, path, bytes), grade: link.grade }
    })
  }

  return {
    fetch(key, signal) {
      let flight = inFlight.get(key)
      if (!flight || flight.stop.signal.aborted) {
        const stop = new AbortController()
        const candidates = links.find(key, 'picture')?.links ?? []
        const picture = withFirstWorking(links, key, candidates, (link) =>
          fetchLink(key, link, stop),
        ).finally(() => {
          if (inFlight.get(key)?.stop === stop) inFlight.delete(key)
        })
        inFlight.set(key, (flight = { picture, stop, askers: 0 }))
      }
      const shared = flight
      shared.askers++
      signal.addEventListener('abort', () => --shared.askers === 0 && shared.stop.abort(interruption), {
        once: true,
      })
      return shared.picture
    },
    async close() {
      for (const { stop } of inFlight.values()) stop.abort(interruption)
      await Promise.allSettled(inFlight.values().map(({ picture }) => picture))
    },
  }
}

import { writeFile } from 'node:fs/promises'
import { AppError } from '@contract/failure'
import type { ServedRole } from '@contract/media-path'
import type { Emit } from '@contract/operations'
import type { Library } from '../library/library'
import { mediaTypeOf } from '../library/media-type'
import { fileResponse } from './file-response'
import { faulted } from './media-error'
import { createPictureFetcher, type LookParts } from './picture-fetch'
import { streamThrough } from './stream-through'

export interface MediaServer {
  serve: (key: string, role: ServedRole, request: Request) => Promise<Response>
  storePreview: (key: string, bytes: Uint8Array) => Promise<void>
  close: () => Promise<void>
}

/** A picture under both of these costs a card no more than its preview would. */
const smallPicture = { bytes: 64 * 1024, width: 800 }
const maxPreviewBytes = 2 ** 20

export function createMediaServer(parts: LookParts & { library: Library; emit: Emit }): MediaServer {
  const { library, cache, links, emit } = parts
  const fetcher = createPictureFetcher(parts)

  const pictureHash = (key: string): string | undefined =>
    (library.findFile(key, 'picture') ?? cache.find(key, 'picture'))?.hash

  /** A thumbnail in the cache gives way as soon as a real picture has a link. */
  async function upgradeThumbnail(key: string, request: Request): Promise<void> {
    if (cache.find(key, 'picture')?.grade !== 0) return
    if (links.find(key, 'picture')?.links.some((link) => !link.dead && link.grade > 0))
      await fetcher.fetch(key, request.signal).catch(() => undefined)
  }

  async function fromCache(
    key: string,
    kind: 'picture' | 'preview',
    request: Request,
  ): Promise<Response | undefined> {
    const cached = cache.find(key, kind)
    if (!cached) return undefined
    cache.touch(key, kind)
    const response = await fileResponse(cached.path, cached.type, request)
    // The cache is not flushed, so a power cut can leave a file short.
    if (
      response &&
      (response.status !== 200 || response.headers.get('content-length') === String(cached.size))
    )
      return response
    await response?.body?.cancel()
    cache.remove(key, kind)
    return undefined
  }

  async function fromLibrary(
    key: string,
    role: Exclude<ServedRole, 'preview'>,
    request: Request,
  ): Promise<Response | undefined> {
    const kept = library.findFile(key, role)
    return kept && fileResponse(kept.absolutePath, kept.type, request)
  }

  async function picture(key: string, request: Request): Promise<Response | undefined> {
    const response = await fromCache(key, 'picture', request)
    if (response) return response
    const { path, type } = await fetcher.fetch(key, request.signal)
    return fileResponse(path, type, request)
  }

  async function preview(key: string, request: Request): Promise<Response | undefined> {
    const madeFrom = cache.find(key, 'preview')?.hash
    const current = madeFrom !== undefined && madeFrom === (pictureHash(key) ?? madeFrom)
    const stored = current ? await fromCache(key, 'preview', request) : undefined
    if (stored) return stored
    const response = (await fromLibrary(key, 'picture', request)) ?? (await picture(key, request))
    const bytes = Number(response?.headers.get('content-length'))
    const width = library.findFile(key, 'picture')?.width ?? 0
    if (bytes > smallPicture.bytes || width > smallPicture.width) emit('preview.wanted', { key })
    return response
  }

  async function find(key: string, role: ServedRole, request: Request): Promise<Response | undefined> {
    if (role === 'preview' || role === 'picture') await upgradeThumbnail(key, request)
    if (role === 'preview') return preview(key, request)
    const kept = await fromLibrary(key, role, request)
    if (kept) return kept
    if (role === 'picture') return picture(key, request)
    return role === 'video' || role === 'transcript' ? streamThrough(parts, key, role, request) : undefined
  }

  return {
    async serve(key, role, request) {
      try {
        return (await find(key, role, request)) ?? new Response(null, { status: 404 })
      } catch (error) {
        const status = faulted(error, 'missing') ? 404 : faulted(error, 'expired') ? 410 : 502
        return new Response(null, { status })
      }
    },
    async storePreview(key, bytes) {
      const hash = pictureHash(key)
      if (hash === undefined) return
      if (bytes.length > maxPreviewBytes) throw new AppError('too_large', 'A preview may be 1 MB at most.')
      await cache.put(key, 'preview', async (path) => {
        await writeFile(path, bytes)
        const found = await mediaTypeOf(path)
        if (found?.kind !== 'picture') throw new AppError('invalid_input', 'A preview must be a picture.')
        return { type: found.type, size: bytes.length, hash, grade: 0 }
      })
    },
    close: fetcher.close,
  }
}

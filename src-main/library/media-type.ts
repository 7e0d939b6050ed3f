import { readFile, stat } from 'node:fs/promises'
import { fileTypeFromBuffer, fileTypeFromFile } from 'file-type'
import { imageSize } from 'image-size'
import { imageSizeFromFile } from 'image-size/fromFile'
import type { Input } from 'mediabunny'

export interface MediaType {
  kind: 'picture' | 'video' | 'transcript'
  type: string
  /** Without the dot. */
  extension: string
}

export interface Dimensions {
  width?: number
  height?: number
}

/** What the window can show or play. SVG is absent because it can carry scripts. */
const shownTypes = new Set([
  ...['jpeg', 'png', 'apng', 'gif', 'webp', 'avif', 'bmp'].map((name) => `image/${name}`),
  ...['mp4', 'quicktime', 'webm', 'x-m4v', 'matroska'].map((name) => `video/${name}`),
])

const maxTranscriptBytes = 16 * 2 ** 20

async function holdsJsonObject(path: string): Promise<boolean> {
  if ((await stat(path)).size > maxTranscriptBytes) return false
  const text = new TextDecoder().decode(await readFile(path))
  try {
    const value: unknown = JSON.parse(text)
    return typeof value === 'object' && value !== null
  } catch {
    return false
  }
}

/**
 * Judged by the bytes alone. Undefined for anything that the library does not keep, such as a login page.
 * `bytes` is the whole file, where the caller has it in memory.
 */
export async function mediaTypeOf(path: string, bytes?: Buffer): Promise<MediaType | undefined> {
  const found = await (bytes ? fileTypeFromBuffer(bytes) : fileTypeFromFile(path))
  if (!found)
    return (await holdsJsonObject(path))
      ? { kind: 'transcript', type: 'application/json', extension: 'json' }
      : undefined
  if (!shownTypes.has(found.mime)) return undefined
  return {
    kind: found.mime.startsWith('image/') ? 'picture' : 'video',
    type: found.mime,
    extension: found.ext,
  }
}

/** As it is shown, after any rotation that the camera recorded. Empty when the header does not say. */
async function pictureDimensions(path: string, bytes?: Buffer): Promise<Dimensions> {
  try {
    const { width, height, orientation = 1 } = bytes ? imageSize(bytes) : await imageSizeFromFile(path)
    if (!width || !height) return {}
    return orientation >= 5 ? { width: height, height: width } : { width, height }
  } catch {
    return {}
  }
}

/** Undefined when the container does not say. */
async function readVideo<Facts>(
  path: string,
  read: (input: Input) => Promise<Facts>,
): Promise<Facts | undefined> {
  // Loaded on first use, so that it does not slow the start.
  const { Input, FilePathSource, MP4, QTFF, WEBM, MATROSKA } = await import('mediabunny')
  const input = new Input({ source: new FilePathSource(path), formats: [MP4, QTFF, WEBM, MATROSKA] })
  try {
    return await read(input)
  } catch {
    return undefined
  } finally {
    input.dispose()
  }
}

async function videoDimensions(input: Input): Promise<Dimensions> {
  const track = await input.getPrimaryVideoTrack()
  return track ? { width: await track.getDisplayWidth(), height: await track.getDisplayHeight() } : {}
}

export async function dimensionsOf(path: string, type: string, bytes?: Buffer): Promise<Dimensions> {
  if (type.startsWith('image/')) return pictureDimensions(path, bytes)
  return type.startsWith('video/') ? ((await readVideo(path, videoDimensions)) ?? {}) : {}
}

/** In seconds. */
export function videoDuration(path: string): Promise<number | undefined> {
  return readVideo(path, async (input) => (await input.computeDuration()) || undefined)
}

import { createBirpc } from 'birpc'
import type { Worker as Recogniser } from 'tesseract.js'
import { mediaPath } from '@contract/media-path'
import type { KeptFile } from '@contract/tables/library'
import { overPort } from '@renderer/engine/core/over-port'
import { makePrint, printSource } from '@renderer/engine/study/print'
import { joinFrames } from './lines'
import { blankSheet, decodeFrames, decodePicture, longerSide, type Fit } from './pictures'

export interface Strip {
  /** The frames side by side. */
  picture: Blob
  frames: number
}

/** The analyses give no results for a file that cannot be decoded, and nothing at all for one that is not there. */
export interface Analyser {
  fingerprints: (file: KeptFile) => Promise<string[] | undefined>
  screenText: (file: KeptFile) => Promise<string[] | undefined>
  printOf: (picture: Blob) => Promise<string>
  filmstrip: (file: KeptFile, seconds: number[]) => Promise<Strip | undefined>
}

/** Decoding a larger picture could take the window's memory. */
const maxPixels = 100e6
const square: Fit = () => [printSource, printSource]
const printMoments = (duration: number): number[] => [0.2, 0.5, 0.8].map((share) => share * duration)
const textMoments = (duration: number): number[] =>
  duration < 1 ? [duration / 2] : [0.5, 1.5, 2.5].filter((second) => second < duration)

async function look(
  { ad, role, width = 0, height = 0 }: KeptFile,
  moments: (duration: number) => number[],
  fit: Fit,
): Promise<ImageData[] | undefined> {
  const path = mediaPath(ad, role)
  const isThere = async (): Promise<boolean> => {
    const response = await fetch(path, { headers: { range: 'bytes=0-0' } })
    await response.body?.cancel()
    return response.ok
  }
  try {
    if (width * height > maxPixels) return []
    if (role === 'video') return await decodeFrames(path, moments, fit)
    return [await decodePicture(await (await fetch(path)).blob(), fit)]
  } catch {
    return (await isThere()) ? [] : undefined
  }
}

let recogniser: Promise<Recogniser> | undefined

const analyser: Analyser = {
  fingerprints: async (file) => (await look(file, printMoments, square))?.map(({ data }) => makePrint(data)),

  async screenText(file) {
    const pictures = await look(file, textMoments, longerSide(900))
    if (!pictures) return undefined
    const { readLines, startRecogniser } = await import('./recognise')
    const started = await (recogniser ??= startRecogniser())
    const frames: string[][] = []
    for (const picture of pictures) frames.push(await readLines(started, picture).catch(() => []))
    return joinFrames(frames)
  },

  printOf: async (picture) => makePrint((await decodePicture(picture, square)).data),

  async filmstrip(file, seconds) {
    const moments = (duration: number): number[] => seconds.filter((second) => second < duration)
    const frames = (await look(file, moments, longerSide(240))) ?? []
    if (!frames[0]) return undefined
    const { width, height } = frames[0]
    const sheet = blankSheet(width * frames.length, height)
    frames.forEach((frame, at) => sheet.putImageData(frame, at * width, 0))
    const picture = await sheet.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })
    return { picture, frames: frames.length }
  },
}

createBirpc<object, Analyser>(analyser, overPort(self))

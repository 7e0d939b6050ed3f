import PQueue from 'p-queue'
import type { KeptFile } from '@contract/tables/library'
import { withAnalyser } from '../analysis/analyser'
import type { Strip } from '../analysis/worker'

/** The moments that a filmstrip shows. */
export const stripSeconds = [0, 0.6, 1.2, 1.8, 2.4, 3]

/** By file hash, the least recently used first. Each is about 30 KB. */
const made = new Map<string, Strip>()
const held = 400
const turns = new PQueue({ concurrency: 1 })

/** Nothing for a video that cannot be decoded here, or that is no longer wanted when its turn comes. */
export async function stripOf(video: KeptFile, isWanted: () => boolean): Promise<Strip | undefined> {
  const strip =
    made.get(video.hash) ??
    (await turns.add(async () =>
      isWanted()
        ? (made.get(video.hash) ?? withAnalyser((analyser) => analyser.filmstrip(video, stripSeconds)))
        : undefined,
    ))
  if (!strip) return undefined
  made.delete(video.hash)
  made.set(video.hash, strip)
  if (made.size > held) made.delete(made.keys().next().value ?? '')
  return strip
}

import type { z } from 'zod'
import type { Transcript } from '../records/ad'
import type { transcript } from './ads'

/** Main reads the service's reply with it, and the engine a downloaded file. */
export function readTranscript({ segments, hook, language }: z.output<typeof transcript>): Transcript {
  let reached = 0
  const timed = (segments ?? [])
    .filter((segment) => segment !== undefined)
    .map(({ start = reached, end = start, text }) => {
      reached = end
      return { start, end, text: text.trim() }
    })
  return { segments: timed.filter(({ text }) => text), hook, language }
}

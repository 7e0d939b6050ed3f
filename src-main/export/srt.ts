import type { Transcript } from '@contract/records/ad'

function timestamp(seconds: number): string {
  return new Date(Math.round(Math.max(0, seconds) * 1000)).toISOString().slice(11, 23).replace('.', ',')
}

/** Subtitles, or an empty string when nothing is said. A blank line or an arrow in a cue would start another. */
export function subtitles({ segments }: Transcript): string {
  return segments
    .map((segment) => ({ ...segment, text: segment.text.replace(/\s+/g, ' ').replaceAll('-->', '→').trim() }))
    .filter(({ text }) => text)
    .map(
      ({ start, end, text }, at) =>
        `${at + 1}\r\n${timestamp(start)} --> ${timestamp(end)}\r\n${text}\r\n\r\n`,
    )
    .join('')
}

import { EncodedPacketSink, Input, MATROSKA, MP4, QTFF, UrlSource, WEBM } from 'mediabunny'

/** When each frame of a video appears, in seconds and in order. Screen recordings have no steady rate to go by. */
export async function readFrameTimes(path: string): Promise<number[]> {
  const source = new UrlSource(path, { getRetryDelay: () => null })
  const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA] })
  try {
    const track = await input.getPrimaryVideoTrack()
    const packets =
      track && new EncodedPacketSink(track).packets(undefined, undefined, { metadataOnly: true })
    const times: number[] = []
    // Frames before zero were trimmed off by an editor, and are never shown.
    for await (const { timestamp, duration } of packets ?? [])
      if (timestamp + duration > 0) times.push(timestamp)
    return times.sort((a, b) => a - b)
  } finally {
    input.dispose()
  }
}

import PQueue from 'p-queue'
import { AppError, failedWith } from '@contract/failure'
import { mediaPath } from '@contract/media-path'
import { splitAdKey, type AdKey, type Transcript } from '@contract/records/ad'
import { callKey } from '@contract/service/call-key'
import type { Call } from '@contract/service/endpoints'
import { fileKey, type KeptTranscript } from '@contract/tables/library'
import { transcript as transcriptFile } from '@contract/wire/ads'
import { readTranscript } from '@contract/wire/transcript'
import type { AskOptions, Engine } from '../core/engine'
import { storedTranscript } from './transcript-cache'

export interface TranscriptCommands {
  /** Reads the ad's transcript file, from the disk or the media host, which costs no request. */
  'transcripts.readFile': (key: AdKey) => Promise<void>
  /** One request, for a Meta video. */
  'transcripts.fetch': (key: AdKey) => Promise<void>
  /** One request and an AI credit. */
  'transcripts.generate': (key: AdKey) => Promise<void>
}

type FetchMedia = (path: string) => Promise<Response>

const batch = 200
const byUser = { priority: 'user', purpose: 'details' } as const

async function readFile(fetchMedia: FetchMedia, key: AdKey): Promise<KeptTranscript | undefined> {
  try {
    const response = await fetchMedia(mediaPath(key, 'transcript'))
    const read = transcriptFile.parse(await response.json())
    // A file of another shape must not pass for a silent video.
    return (read.segments ?? read.is_empty) ? { key, ...readTranscript(read) } : undefined
  } catch {
    return undefined
  }
}

/** Journals the transcripts of those ads that are kept and have none yet. */
function store({ db, write }: Engine, transcripts: KeptTranscript[]): Promise<void> {
  return write(async () => {
    const keys = transcripts.map(({ key }) => key)
    const [kept, stored] = await Promise.all([db.kept.bulkGet(keys), db.transcripts.bulkGet(keys)])
    return { put: { transcripts: transcripts.filter((_, at) => kept[at] && !stored[at]) } }
  })
}

/** The search cache holds it until the ad is kept, and for as long as the library cannot be written to. */
async function remember(engine: Engine, key: AdKey, value: Transcript): Promise<void> {
  await engine.db.replies.put({ key: callKey(storedTranscript(key)), at: Date.now(), value })
  await store(engine, [{ ...value, key }]).catch((error: unknown) => {
    if (!failedWith(error, 'library_read_only', 'library_unavailable')) throw error
  })
}

/** Spends one request on a Meta video's transcript, and journals it if the ad is kept. */
export async function fetchTranscript(engine: Engine, key: AdKey, options: AskOptions): Promise<void> {
  await remember(engine, key, await engine.ask(storedTranscript(key), options))
}

/** Journals what costs no request for kept ads without a transcript: one fetched before, or a downloaded file. */
async function fill(engine: Engine, fetchMedia: FetchMedia, keys: AdKey[]): Promise<void> {
  const { db } = engine
  await engine.caughtUp()
  const stored = new Set(await db.transcripts.toCollection().primaryKeys())
  const lacking = keys.filter((key) => !stored.has(key))

  for (let start = 0; start < lacking.length && engine.session().library.status === 'open'; start += batch) {
    const some = lacking.slice(start, start + batch)
    const [cached, files] = await Promise.all([
      db.replies.bulkGet(some.map((key) => callKey(storedTranscript(key)))),
      db.files.bulkGet(some.map((key) => fileKey(key, 'transcript'))),
    ])
    const found: KeptTranscript[] = []
    for (const [at, key] of some.entries()) {
      const value =
        (cached[at]?.value as Transcript | undefined) ?? (files[at] && (await readFile(fetchMedia, key)))
      if (value) found.push({ ...value, key })
    }
    if (found.length > 0) await store(engine, found)
  }
}

export function startTranscripts(
  engine: Engine,
  fetchMedia: FetchMedia = (path) => fetch(path),
): TranscriptCommands {
  const { db } = engine
  const turns = new PQueue({ concurrency: 1 })
  const waiting = new Set<AdKey>()

  /** What arrives while a turn runs joins the next one, so a bulk download makes few journal entries. */
  function fillSoon(keys: AdKey[]): void {
    for (const key of keys) waiting.add(key)
    if (waiting.size === 0 || turns.size > 0) return
    turns
      .add(() => {
        const taken = [...waiting]
        waiting.clear()
        return fill(engine, fetchMedia, taken)
      })
      .catch(console.error)
  }

  async function fillFromCache(kept: AdKey[]): Promise<void> {
    const cached = new Set(await db.replies.where('key').startsWith('meta.transcript ').primaryKeys())
    if (cached.size > 0)
      fillSoon(kept.filter((key) => key.startsWith('meta:') && cached.has(callKey(storedTranscript(key)))))
  }

  engine.onApplied(({ put }) => {
    fillSoon(put?.files?.flatMap(({ ad, role }) => (role === 'transcript' ? [ad] : [])) ?? [])
    if (put?.kept) fillFromCache(put.kept.map(({ key }) => key)).catch(console.error)
  })

  // For files that arrived just before the app was last closed.
  const stopListening = engine.onMain('clock.ticked', () => {
    if (engine.session().library.status !== 'open') return
    stopListening()
    db.ads.where({ offers: 'transcript' }).primaryKeys().then(fillSoon, console.error)
  })

  return {
    'transcripts.readFile': async (key) => {
      const read = await readFile(fetchMedia, key)
      if (!read) throw new AppError('download_failed', 'The transcript’s file could not be read.')
      await remember(engine, key, read)
    },
    'transcripts.fetch': (key) => fetchTranscript(engine, key, byUser),
    'transcripts.generate': async (key) => {
      const call: Call<'meta.transcribe'> = {
        endpoint: 'meta.transcribe',
        params: { id: splitAdKey(key).id },
      }
      await remember(engine, key, await engine.ask(call, byUser))
    },
  }
}

import { splitAdKey, type AdKey, type Transcript } from '@contract/records/ad'
import { callKey } from '@contract/service/call-key'
import type { Call } from '@contract/service/endpoints'
import type { Database } from '../database'

/** The call for a Meta video's transcript, under whose key the search cache holds it. */
export function storedTranscript(key: AdKey): Call<'meta.transcript'> {
  return { endpoint: 'meta.transcript', params: { id: splitAdKey(key).id } }
}

/** An ad's transcript, if this computer has it. */
export async function knownTranscript(db: Database, key: AdKey): Promise<Transcript | undefined> {
  const kept = await db.transcripts.get(key)
  if (kept || splitAdKey(key).source !== 'meta') return kept
  return (await db.replies.get(callKey(storedTranscript(key))))?.value as Transcript | undefined
}

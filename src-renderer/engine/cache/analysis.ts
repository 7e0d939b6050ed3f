import type { Platform } from '@contract/records/ad'
import { callKey } from '@contract/service/call-key'
import type { Call } from '@contract/service/endpoints'
import type { Engine } from '../core/engine'

export interface AnalysisCommands {
  /** One request and some AI credits. `again` pays for a new one in place of the stored one. */
  'analysis.generate': (platform: Platform, id: string, again: boolean) => Promise<void>
}

export function storedAnalysis(platform: Platform, id: string): Call<`${Platform}.analysis`> {
  return { endpoint: `${platform}.analysis`, params: { id } }
}

export function analysisCommands({ ask, db }: Engine): AnalysisCommands {
  return {
    'analysis.generate': async (platform, id, again) => {
      const call: Call<`${Platform}.analyse`> = {
        endpoint: `${platform}.analyse`,
        params: { id, force_regenerate: again },
      }
      const value = await ask(call, { priority: 'user', purpose: 'details' })
      // Cached as the answer to the reading call, which then need not be made.
      await db.replies.put({ key: callKey(storedAnalysis(platform, id)), at: Date.now(), value })
    },
  }
}

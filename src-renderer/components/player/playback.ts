import { shallowRef } from 'vue'
import type { AdKey } from '@contract/records/ad'

/** Where the video on show has got to, in seconds, for whatever follows along. */
export const playhead = shallowRef<{ key: AdKey; time: number }>()

/** A moment that was asked for. The ad's player takes it as soon as it can. */
export const wantedMoment = shallowRef<{ key: AdKey; time: number }>()

export function seek(key: AdKey, time: number): void {
  wantedMoment.value = { key, time }
}

import { isPlatform } from '@contract/records/ad'
import type { Card } from '@renderer/engine/library/read'

export interface DiskState {
  state: 'whole' | 'partial'
  label: string
}

/** How much of a kept ad is on this computer. */
export function diskState({ ad, kept, picture, video }: Card): DiskState | undefined {
  if (!kept) return undefined
  if (!isPlatform(ad.source)) return (picture ?? video) && { state: 'whole', label: 'On disk' }
  if (ad.format === 'video' && !video && !ad.offers.includes('video')) {
    return { state: 'partial', label: 'The service does not have the video yet' }
  }
  const whole = ad.format === 'video' ? video : picture
  return whole ? { state: 'whole', label: 'On disk' } : { state: 'partial', label: 'Not downloaded yet' }
}

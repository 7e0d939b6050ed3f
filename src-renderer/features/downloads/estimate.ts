import type { StorageUse, Usage } from '@contract/operations/library'
import { plans, type PlanName } from '@contract/service/limits'
import type { DownloadPlan } from '@renderer/engine/jobs/plan'
import type { DownloadChoices } from '@renderer/engine/jobs/sources'

export interface Estimate {
  bytes: number
  seconds: number
}

/** 50 Mbit/s */
export const assumedBytesPerSecond = 6_250_000
const typical = { picture: 250_000, video: 5_000_000 }
const sdShare = 0.4
/** Jobs leave the rest of the rate limits to the user. */
const jobShare = 0.8

function average(usage: Usage | undefined, otherwise: number): number {
  return usage && usage.files >= 20 ? usage.bytes / usage.files : otherwise
}

function secondsOfRequests(requests: number, plan: PlanName): number {
  const { perSecond, perMinute, perHour } = plans[plan]
  const fullWindows = (limit: number): number => Math.max(0, Math.ceil(requests / (limit * jobShare)) - 1)
  return Math.max(requests / perSecond, fullWindows(perMinute) * 60, fullWindows(perHour) * 3600)
}

/** The service states no file sizes, so they are taken from the library's own files, or from typical ones. */
export function estimate(
  { checked, lacking, unseen, requests }: DownloadPlan,
  { only, quality }: DownloadChoices,
  kinds: StorageUse['kinds'] | undefined,
  plan: PlanName = 'starter',
): Estimate {
  const seenShare = checked.ads > 0 ? checked.videos / checked.ads : 0.5
  const videos = lacking.videos + unseen * (only ? Number(only === 'videos') : seenShare)
  const bytes =
    (lacking.ads + unseen) * average(kinds?.pictures, typical.picture) +
    videos * average(kinds?.videos, typical.video) * (quality ? sdShare : 1)
  return { bytes, seconds: Math.max(bytes / assumedBytesPerSecond, secondsOfRequests(requests, plan)) }
}

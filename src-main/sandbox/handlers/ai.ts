import { analysisPrice } from '@contract/service/limits'
import type { Listing } from '../catalogue/performance'
import { transcriptOf } from '../media/files'
import { seeded } from '../random'
import { hasTranscript } from '../rows/ad-rows'
import { Refusal } from '../service/refusal'
import type { Answer, Visit } from '../service/world'
import { aiCreditHolder } from './account'

const transcriptPrice = 1

function debit(visit: Visit, required: number): void {
  const holder = aiCreditHolder(visit)
  const { aiCredits: total, aiCreditsUsed: used } = holder
  const remaining = Math.max(0, total - used)
  if (required > remaining)
    throw new Refusal('insufficient_ai_credits', 'There are not enough AI credits.', {
      required,
      used,
      total,
      remaining,
    })
  holder.aiCreditsUsed += required
}

function isAnalysed({ launch }: Listing, { world }: Visit): boolean {
  return launch.lot % 3 === 1 || world.accounts.analysed.includes(launch.key)
}

export function storedAnalysis(listing: Listing, visit: Visit): Answer {
  if (!isAnalysed(listing, visit))
    throw new Refusal('ai_analysis_not_found', 'This ad has not been analysed yet.')
  const { id, creative, funnel } = listing.launch
  const random = seeded('analysis', creative.picture)
  const analysis = {
    hook: creative.transcript?.[0]?.text ?? creative.headline,
    angle: random.pick(['Problem and solution', 'Social proof', 'Offer first', 'Product demonstration']),
    funnel,
    awareness: random.pick(['Problem aware', 'Solution aware', 'Product aware']),
    motivation: random.some(
      ['Save time', 'Save money', 'Feel confident', 'Avoid a bad buy', 'Treat someone'],
      1,
      2,
    ),
  }
  return { body: visit.recorded ? analysis : { ad_id: id, analysis }, credits: 1 }
}

export function analyse(listing: Listing, again: boolean, visit: Visit): Answer {
  if (again || !isAnalysed(listing, visit)) {
    debit(visit, listing.launch.creative.video ? analysisPrice.video : analysisPrice.image)
    visit.world.accounts.analysed.push(listing.launch.key)
  }
  return storedAnalysis(listing, visit)
}

export function storedTranscript(listing: Listing, visit: Visit, generated = false): Answer {
  if (!hasTranscript(listing, visit))
    throw new Refusal('transcript_not_found', 'This ad has no transcript yet.')
  return { body: { transcript: transcriptOf(listing.launch), generated }, credits: 1 }
}

export function transcribe(listing: Listing, visit: Visit): Answer {
  if (hasTranscript(listing, visit)) return storedTranscript(listing, visit)
  if (!listing.launch.creative.video) throw new Refusal('ad_media_not_video', 'This ad is not a video.')
  if (!listing.hasVideo) throw new Refusal('ad_media_unavailable', "This ad's video is not available.")
  debit(visit, transcriptPrice)
  visit.world.accounts.transcribed.push(listing.launch.key)
  return storedTranscript(listing, visit, true)
}

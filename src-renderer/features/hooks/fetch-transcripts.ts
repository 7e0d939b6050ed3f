import { liveQuery } from 'dexie'
import type { AdKey } from '@contract/records/ad'
import { db, engine } from '@renderer/app/links/engine'
import { describeCost } from '@renderer/components/feedback/cost'
import { confirm } from '@renderer/components/feedback/dialogs'
import { showToast } from '@renderer/components/feedback/toasts'
import { plural, wholeNumber } from '@renderer/components/format'
import { transcriptProgress, type TranscriptPlan } from '@renderer/engine/study/transcript-batch'
import { showingProgress } from '../organise/long-work'

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ')

function leftOut({ have, none }: TranscriptPlan): string {
  return sentences(
    have > 0 && `${plural(have, 'video has its', 'videos have their')} transcript already.`,
    none > 0 && `The service had none for ${plural(none, 'video')} when it was last asked.`,
  )
}

/** Says what it costs, and then fetches the stored transcripts that the ads lack. */
export async function fetchTranscripts(keys: readonly AdKey[]): Promise<void> {
  const plan = await engine('transcripts.plan', [...keys])
  const count = plan.ask.length
  if (count === 0)
    return showToast({
      text: `Nothing to fetch. ${leftOut(plan) || 'The service has transcripts of Meta videos only.'}`,
    })

  const title = `Fetch ${plural(count, 'transcript')}?`
  const text = sentences(`This takes ${describeCost(count)}, and no AI credits.`, leftOut(plan))
  if (!(await confirm({ title, text, action: 'Fetch' }))) return

  const { found, missing } = await showingProgress(
    'Fetching transcripts',
    () => engine('transcripts.cancel'),
    (work) => {
      const following = liveQuery(() => transcriptProgress.read(db)).subscribe((asked = 0) => {
        Object.assign(work, { done: asked / count, detail: `${wholeNumber(asked)} of ${wholeNumber(count)}` })
      })
      return engine('transcripts.fetchAll', plan.ask).finally(() => following.unsubscribe())
    },
  )
  showToast({
    text: sentences(
      found + missing < count && 'Cancelled.',
      `Fetched ${plural(found, 'transcript')}.`,
      missing > 0 && `The service has none for ${plural(missing, 'video')}.`,
    ),
  })
}

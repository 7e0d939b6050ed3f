import { defineStore } from 'pinia'
import { computed } from 'vue'
import { db, engine } from '@renderer/app/links/engine'
import { useLive, useSignal } from '@renderer/app/links/live'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import { confirmCost } from '@renderer/components/feedback/cost'
import type { JobAction } from '@renderer/engine/jobs'
import { jobWaits } from '@renderer/engine/jobs/waits'
import { rowOfJob, standingRows, type Row } from './rows'

export const useDownloads = defineStore('downloads', () => {
  const session = useSession()
  const stored = useLive(async () => ({
    jobs: await db.jobs.toCollection().reverse().sortBy('createdAt'),
    links: Map.groupBy(await db.jobLinks.toArray(), ({ job }) => job),
  }))
  const waits = useSignal(jobWaits)

  return {
    /** Newest first. Undefined until they have been read. */
    jobs: computed(() =>
      stored.value?.jobs.map((job) =>
        rowOfJob(job, stored.value?.links.get(job.key) ?? [], session.downloads, waits.value?.[job.key]),
      ),
    ),
    standing: computed(() => standingRows(session.downloads)),
  }
})

export async function control({ key, job, failed, lostLinks }: Row, action: JobAction): Promise<void> {
  if (action === 'retry' && !(await confirmCost(failed + lostLinks.length, 'Try these again?', 'Retry')))
    return
  if (job) await engine('jobs.control', key, action)
  else await main('downloads.control', { job: key, action: action === 'remove' ? 'cancel' : action })
}

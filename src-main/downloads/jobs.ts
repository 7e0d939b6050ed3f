import { adsLeft, backgroundJob, keptJob } from '@contract/operations/downloads'
import type { Store } from './store'

export interface Job {
  id: string
  paused: 0 | 1
  /** Of the files kept so far. A bulk job also counts those that its ads already had. */
  bytes: number
  total: number
  done: number
  failed: number
  deferred: number
}

/** Which ads each job asked for, and how far they are. An ad can count in several jobs. */
export interface Jobs {
  list: () => Job[]
  /** Those that are not paused and have a file that could be fetched now. */
  running: () => string[]
  begin: (job: string) => void
  enrol: (job: string, key: string) => void
  has: (job: string, key: string) => boolean
  /** Brings an ad's standing in its jobs into line with its wants. A job that is done with it stays done. */
  recount: (key: string) => void
  addBytes: (job: string, bytes: number) => void
  /** Counts a new file in every job that is waiting for its ad. */
  addFile: (key: string, bytes: number) => void
  setPaused: (job: string, paused: boolean) => void
  withdraw: (key: string) => void
  remove: (job: string) => void
}

export function isBulk(job: string): boolean {
  return job !== keptJob && job !== backgroundJob
}

const statusOfAd = `(
  SELECT CASE
    WHEN count(*) = 0 THEN 'done'
    WHEN max(state != 'failed' AND deferrals = 0) THEN 'open'
    WHEN max(state = 'failed') THEN 'failed'
    ELSE 'deferred' END
  FROM wants WHERE key = ?1)`

export function createJobs(store: Store): Jobs {
  const running = `SELECT id FROM jobs
    WHERE NOT paused AND EXISTS (SELECT 1 FROM wants WHERE state = 'ready' AND job = jobs.id)`
  return {
    list: () => store.all<Job>('SELECT * FROM jobs'),
    running: () => store.all<Job>(running).map(({ id }) => id),
    begin(job) {
      store.run('INSERT OR IGNORE INTO jobs (id) VALUES (?)', job)
      const before = store.get<Job>('SELECT * FROM jobs WHERE id = ?', job)
      if (isBulk(job) || !before || adsLeft(before) > 0) return
      // The two standing jobs count afresh each time that they have run dry.
      store.run(`DELETE FROM members WHERE job = ? AND status = 'done'`, job)
      store.run('UPDATE jobs SET bytes = 0 WHERE id = ?', job)
    },
    enrol: (job, key) =>
      store.run(
        `INSERT INTO members VALUES (?, ?, 'open') ON CONFLICT DO UPDATE SET status = 'open'`,
        key,
        job,
      ),
    has: (job, key) => !!store.get('SELECT 1 FROM members WHERE key = ? AND job = ?', key, job),
    recount: (key) =>
      store.run(`UPDATE members SET status = ${statusOfAd} WHERE key = ?1 AND status != 'done'`, key),
    addBytes: (job, bytes) => store.run('UPDATE jobs SET bytes = bytes + ? WHERE id = ?', bytes, job),
    addFile: (key, bytes) =>
      store.run(
        `UPDATE jobs SET bytes = bytes + ? WHERE id IN (SELECT job FROM members WHERE key = ? AND status != 'done')`,
        bytes,
        key,
      ),
    setPaused: (job, paused) =>
      store.run(
        'INSERT INTO jobs (id, paused) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET paused = ?2',
        job,
        Number(paused),
      ),
    withdraw: (key) => store.run(`DELETE FROM members WHERE key = ? AND status != 'done'`, key),
    remove(job) {
      store.run('DELETE FROM jobs WHERE id = ?', job)
      store.run('DELETE FROM members WHERE job = ?', job)
    },
  }
}

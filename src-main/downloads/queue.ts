import { backgroundJob, keptJob, type DownloadProblem, type Want } from '@contract/operations/downloads'
import type { AdKey, MediaRole } from '@contract/records/ad'
import type { MediaLinks } from '../api/service'
import { isBulk, type Jobs } from './jobs'
import { rolesOffered } from './links'
import type { Store } from './store'

/** The ways to a new link, cheapest first. A want only moves down this list, so renewal cannot loop. */
export const steps = { lists: 0, detail: 1, download: 2, spent: 3 } as const

export const pictureNotListed = 'The list came without this ad’s picture. Retry fetches it, for one request.'

/** One file that the library lacks. It leaves the queue when it is kept. */
export interface Wanted {
  key: AdKey
  role: MediaRole
  /** The job whose turn, pause and budget it follows. */
  job: string
  brand: string | null
  title: string | null
  quality: 'sd' | null
  /** `waiting` becomes `ready` at `dueAt`, and `deferred` becomes `renew`. */
  state: 'ready' | 'active' | 'waiting' | 'renew' | 'deferred' | 'failed'
  dueAt: number | null
  attempts: number
  /** How often the service has said that the video is not there yet. */
  deferrals: number
  /** The next of `steps` to take. */
  step: number
  message: string | null
  /** An `Unfinished` as JSON. */
  partial: string | null
}

export type FileId = Pick<Wanted, 'key' | 'role'>

export interface Queue {
  /** `want.roles` are those that the library lacks. */
  add: (job: string, want: Want) => void
  /** Up to `count` ready wants of these jobs, nearest to expiry first. */
  next: (jobs: string[], count: number) => Wanted[]
  nextAmong: (keys: string[], jobs: string[], count: number) => Wanted[]
  update: (file: FileId, changes: Partial<Wanted>) => void
  fail: (file: FileId, message: string) => void
  defer: (wanted: Wanted) => void
  finish: (file: FileId) => void
  /** Notes whether the kept picture is only the service's tiny thumbnail, which a real picture will replace. */
  notePicture: (wanted: Wanted, isThumbnail: boolean) => void
  hasOnlyThumbnail: (file: FileId) => boolean
  /** Gives whatever stood still for want of these links its turn again. */
  linksSeen: (seen: MediaLinks) => void
  nextDue: () => number | undefined
  /** Ends the waits that are over, and those that a clock set back has stretched. */
  releaseDue: () => void
  /** Makes ready whatever is in this state. */
  release: (state: 'active' | 'waiting') => void
  /** Gives the ads whose files are to be tried again. */
  retry: (job: string) => string[]
  /** Gives what paused jobs hold to a job that is waiting for the same ads. */
  passOn: () => void
  cancel: (job: string) => void
  drop: (key: string) => void
  has: (file: FileId) => boolean
  begun: () => Wanted[]
  problems: (filter: { job?: string; keys?: string[] }) => DownloadProblem[]
}

const hour = 60 * 60 * 1000
/** After the last of these, only a link seen in passing brings the video. */
const deferralWaits = [12 * hour, 48 * hour, 7 * 24 * hour, 28 * 24 * hour]
const afresh = `state = 'ready', dueAt = NULL, attempts = 0, deferrals = 0, message = NULL`
const pausedJobs = '(SELECT id FROM jobs WHERE paused)'
const among = '(SELECT value FROM json_each(?))'

export function createQueue(store: Store, jobs: Jobs): Queue {
  function update({ key, role }: FileId, changes: Partial<Wanted>): void {
    const columns = Object.keys(changes).map((column) => `${column} = ?`)
    const sql = `UPDATE wants SET ${columns.join(', ')} WHERE key = ? AND role = ?`
    store.run(sql, ...Object.values(changes), key, role)
  }

  function conclude(file: FileId, changes: Partial<Wanted>): void {
    update(file, changes)
    jobs.recount(file.key)
  }

  function addFile(job: string, { key, brand, title, quality }: Want, role: MediaRole): boolean {
    const added = store.run(
      `INSERT OR IGNORE INTO wants (key, role, job, brand, title, quality, issuedAt)
       VALUES (?1, ?2, ?3, ?4, ?5, ?6, coalesce((SELECT seenAt FROM links WHERE key = ?1), 0))`,
      ...[key, role, job, brand ?? null, title ?? null, quality ?? null],
    )
    // Work that starts by itself takes nothing over, so a paused job stays paused and a failure is not paid for again.
    if (added || job === backgroundJob) return added > 0
    const file = 'key = ? AND role = ?'
    store.run(`UPDATE wants SET ${afresh}, step = 0 WHERE ${file} AND state = 'failed'`, key, role)
    // Only one video is kept, so the smaller never replaces the wish of a job that is still fetching it.
    store.run(
      `UPDATE wants SET quality = ?1 WHERE ${file} AND (?1 IS NULL OR job IN ${pausedJobs})`,
      ...[quality ?? null, key, role],
    )
    store.run(`UPDATE wants SET job = ? WHERE ${file} AND job != ?`, job, key, role, keptJob)
    return true
  }

  function add(job: string, want: Want): void {
    const queued = want.roles.filter((role) => addFile(job, want, role))
    if (queued.length === 0 && !isBulk(job)) return
    jobs.enrol(job, want.key)
    jobs.recount(want.key)
  }

  function replaceThumbnail(key: string): void {
    const names = store.get<Pick<Want, 'brand' | 'title'>>('SELECT * FROM thumbnails WHERE key = ?', key)
    if (!names) return
    jobs.begin(backgroundJob)
    add(backgroundJob, { ...names, key, roles: ['picture'] })
  }

  return {
    add,
    next: (jobIds, count) =>
      jobIds
        .flatMap((job) =>
          store.all<Wanted & { issuedAt: number }>(
            `SELECT * FROM wants WHERE state = 'ready' AND job = ? ORDER BY issuedAt LIMIT ?`,
            job,
            count,
          ),
        )
        .sort((a, b) => a.issuedAt - b.issuedAt)
        .slice(0, count),
    nextAmong: (keys, jobIds, count) =>
      store.all<Wanted>(
        `SELECT wants.* FROM json_each(?) AS shown CROSS JOIN wants ON wants.key = shown.value
         WHERE +state = 'ready' AND +job IN ${among} LIMIT ?`,
        JSON.stringify(keys),
        JSON.stringify(jobIds),
        count,
      ),
    update,
    fail: (file, message) => conclude(file, { state: 'failed', message, dueAt: null, partial: null }),
    defer(wanted) {
      const wait = deferralWaits[wanted.deferrals]
      conclude(wanted, {
        state: 'deferred',
        deferrals: wanted.deferrals + 1,
        dueAt: wait === undefined ? null : Date.now() + wait,
        step: steps.lists,
        message:
          'The service does not have this video yet. Its cover is kept, and the video is tried again later.',
      })
    },
    finish({ key, role }) {
      store.run('DELETE FROM wants WHERE key = ? AND role = ?', key, role)
      jobs.recount(key)
    },
    notePicture({ key, brand, title }, isThumbnail) {
      if (isThumbnail) store.run('INSERT OR REPLACE INTO thumbnails VALUES (?, ?, ?)', key, brand, title)
      else store.run('DELETE FROM thumbnails WHERE key = ?', key)
    },
    hasOnlyThumbnail: ({ key, role }) =>
      role === 'picture' && !!store.get('SELECT 1 FROM thumbnails WHERE key = ?', key),
    linksSeen(seen) {
      const { key } = seen
      if (seen.picture.length > 0) replaceThumbnail(key)
      if (!store.run('UPDATE wants SET issuedAt = ? WHERE key = ?', Date.now(), key)) return
      store.run(
        `UPDATE wants SET ${afresh} WHERE key = ? AND role IN ${among} AND +state IN ('renew', 'deferred', 'failed')`,
        key,
        JSON.stringify(rolesOffered(seen)),
      )
      jobs.recount(key)
    },
    nextDue: () =>
      store.get<{ dueAt: number }>('SELECT dueAt FROM wants WHERE dueAt IS NOT NULL ORDER BY dueAt LIMIT 1')
        ?.dueAt,
    releaseDue: () =>
      store.run(
        `UPDATE wants SET dueAt = NULL, state = iif(state = 'deferred', 'renew', 'ready')
         WHERE dueAt <= ?1 OR (state = 'waiting' AND dueAt > ?1 + ${hour})`,
        Date.now(),
      ),
    release: (state) => store.run(`UPDATE wants SET state = 'ready', dueAt = NULL WHERE state = ?`, state),
    retry(job) {
      const failed = `state = 'failed' AND key IN (SELECT key FROM members WHERE job = ?1)`
      const keys = store
        .all<FileId>(`SELECT DISTINCT key FROM wants WHERE ${failed}`, job)
        .map(({ key }) => key)
      const step = `iif(message = ?2, ${steps.detail}, ${steps.lists})`
      store.run(`UPDATE wants SET ${afresh}, step = ${step}, job = ?1 WHERE ${failed}`, job, pictureNotListed)
      keys.forEach(jobs.recount)
      return keys
    },
    passOn() {
      if (!store.get(`SELECT 1 FROM ${pausedJobs}`)) return
      const heir = `SELECT job FROM members WHERE members.key = wants.key AND status = 'open'
        AND job != '${backgroundJob}' AND job NOT IN ${pausedJobs}`
      store.run(`UPDATE wants SET job = (${heir}) WHERE job IN ${pausedJobs} AND EXISTS (${heir})`)
    },
    cancel(job) {
      jobs.remove(job)
      const heir = `SELECT job FROM members WHERE members.key = wants.key AND status != 'done'`
      store.run(`UPDATE wants SET job = (${heir}) WHERE job = ? AND EXISTS (${heir})`, job)
      // Dismissing a finished job does not give up on the videos that are still to come.
      const late = store.all<FileId>('SELECT key FROM wants WHERE job = ? AND deferrals > 0', job)
      store.run('DELETE FROM wants WHERE job = ? AND deferrals = 0', job)
      if (late.length > 0) jobs.begin(backgroundJob)
      for (const { key } of late) {
        update({ key, role: 'video' }, { job: backgroundJob })
        jobs.enrol(backgroundJob, key)
        jobs.recount(key)
      }
    },
    drop(key) {
      store.run('DELETE FROM wants WHERE key = ?', key)
      store.run('DELETE FROM thumbnails WHERE key = ?', key)
      jobs.withdraw(key)
    },
    has: ({ key, role }) => !!store.get('SELECT 1 FROM wants WHERE key = ? AND role = ?', key, role),
    begun: () => store.all<Wanted>('SELECT * FROM wants WHERE partial IS NOT NULL'),
    problems({ job, keys }) {
      const conditions = [`(state = 'failed' OR deferrals > 0)`]
      if (job !== undefined) conditions.push('key IN (SELECT key FROM members WHERE job = ?)')
      if (keys) conditions.push(`key IN ${among}`)
      return store
        .all<DownloadProblem>(
          `SELECT key, role, job, iif(state = 'failed', 'failed', 'deferred') AS kind, message
           FROM wants WHERE ${conditions.join(' AND ')}`,
          ...[job, keys && JSON.stringify(keys)].filter((value) => value !== undefined),
        )
        .map((problem) => ({ ...problem, job: job ?? problem.job }))
    },
  }
}

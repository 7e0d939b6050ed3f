import { copyFile, open } from 'node:fs/promises'
import { join } from 'node:path'
import { failedWith, toFailure } from '@contract/failure'
import type { MediaRole } from '@contract/records/ad'
import { hashFile } from '../library/disk'
import type { Library, StagedFile } from '../library/library'
import { dimensionsOf } from '../library/media-type'
import type { Claim, Connections } from './connections'
import type { Jobs } from './jobs'
import type { Link, Links } from './links'
import { faulted, MediaError } from './media-error'
import { abandon, type AskHost, type Reply } from './media-host'
import type { PictureCache } from './picture-cache'
import type { Speeds } from './progress'
import type { Queue, Wanted } from './queue'
import { removeQuietly, stagedName, typeOfDownload } from './staging'
import { stallFor, type Stalls } from './stalls'
import { receive, type Received, type Transfer, type Unfinished } from './transfer'

export interface AttemptParts {
  library: Library
  links: Links
  queue: Queue
  jobs: Jobs
  cache: PictureCache
  connections: Connections
  stalls: Stalls
  speeds: Speeds
  askHost: AskHost
  onChange: () => void
}

export type Source =
  { link: Link } | { reply: Reply } | { cached: { path: string; hash: string; size: number } }

/** One try at keeping one file. */
export interface Attempt {
  wanted: Wanted
  source: Source
  claim: Claim
  stop: AbortController
  unfinished?: Unfinished
}

const maxFileBytes = 2 * 2 ** 30
const maxAttempts = 6
/** Longer than a stall's rest, so that files on a dead host cannot keep others from their turn. */
const unreachableWait = 15_000

export function unfinishedOf({ partial }: Wanted): Unfinished | undefined {
  return partial === null ? undefined : (JSON.parse(partial) as Unfinished)
}

async function copyCached(cached: Received & { path: string }, path: string): Promise<Received | undefined> {
  await copyFile(cached.path, path)
  const file = await open(path, 'r+')
  await file.sync().finally(() => file.close())
  return (await hashFile(path)) === cached.hash ? cached : undefined
}

async function stage(parts: AttemptParts, attempt: Attempt, path: string): Promise<Received> {
  const { wanted, source, claim, stop } = attempt
  if ('cached' in source) {
    const copied = await copyCached(source.cached, path).catch(() => undefined)
    if (copied) return copied
    parts.cache.remove(wanted.key, 'picture')
    throw new MediaError('interrupted', 'The cached picture could not be used.')
  }
  const transfer: Transfer = {
    url: 'link' in source ? source.link.url : '',
    ask: (headers) =>
      'link' in source ? parts.askHost(source.link, headers, stop.signal) : Promise.resolve(source.reply),
    connection: await parts.connections.acquire(claim),
    stop,
    path,
    maxBytes: maxFileBytes,
    flush: true,
    unfinished: attempt.unfinished,
    onBytes(bytes) {
      parts.speeds.count(wanted.job, bytes)
      parts.onChange()
    },
  }
  return receive(transfer).finally(() => (attempt.unfinished = transfer.unfinished))
}

async function identify(path: string, role: MediaRole, { hash, size, bytes }: Received): Promise<StagedFile> {
  const { type, extension } = await typeOfDownload(path, role, bytes)
  return { path, hash, size, type, extension, ...(bytes && (await dimensionsOf(path, type, bytes))) }
}

async function keep(parts: AttemptParts, attempt: Attempt, path: string): Promise<void> {
  const { wanted, source } = attempt
  const staged = await identify(path, wanted.role, await stage(parts, attempt, path))
  if (!parts.queue.has(wanted)) attempt.stop.signal.throwIfAborted()
  await parts.library.keepFile(staged, {
    ad: wanted.key,
    role: wanted.role,
    brand: wanted.brand ?? undefined,
    title: wanted.title ?? undefined,
  })
  if (wanted.role === 'picture')
    parts.queue.notePicture(wanted, 'link' in source && source.link.kind === 'thumbnail')
  parts.jobs.addFile(wanted.key, staged.size)
  parts.queue.finish(wanted)
  parts.connections.recover()
}

function retryOrFail({ queue, links }: AttemptParts, attempt: Attempt, error: unknown): void {
  const { wanted, source, unfinished } = attempt
  const { message } = toFailure(error)
  // A long file on a shaky line gets there as long as each try brings it further.
  const gained = (unfinished?.size ?? 0) > (unfinishedOf(wanted)?.size ?? Infinity)
  const attempts = wanted.attempts + (gained || faulted(error, 'busy') ? 0 : 1)
  if (attempts < maxAttempts && !faulted(error, 'refused')) {
    const backoff = 1000 * 2 ** wanted.attempts * (0.75 + Math.random() / 2)
    const wait = Math.max(backoff, error instanceof MediaError ? error.retryAfter : 0)
    return queue.update(wanted, { state: 'waiting', dueAt: Math.round(Date.now() + wait), attempts, message })
  }
  const url = 'link' in source && faulted(error, 'broken') ? source.link.url : undefined
  const others = links.find(wanted.key, wanted.role)?.links.filter((link) => link.url !== url) ?? []
  if (url === undefined || others.every(({ dead, kind }) => dead ?? kind === 'thumbnail'))
    return queue.fail(wanted, message)
  links.markDead(wanted.key, url, 'missing')
  queue.update(wanted, { state: 'ready', attempts: 0, message })
}

function recordSetback(parts: AttemptParts, attempt: Attempt, error: unknown): void {
  const { queue } = parts
  const { wanted, source } = attempt
  const stall = stallFor(error)
  if (stall) parts.stalls.report(stall)
  if (failedWith(error, 'unreachable', 'untrusted_certificate'))
    queue.update(wanted, { state: 'waiting', dueAt: Date.now() + unreachableWait })
  else if (stall || faulted(error, 'interrupted')) queue.update(wanted, { state: 'ready' })
  else if (faulted(error, 'expired', 'missing') && 'link' in source) {
    parts.links.markDead(wanted.key, source.link.url, error.fault === 'expired' ? 'expired' : 'missing')
    queue.update(wanted, { state: 'ready', message: error.message })
  } else retryOrFail(parts, attempt, error)
}

/** Ends with the file kept, or with its want saying what comes next. Only a resumable beginning stays staged. */
export async function carryOut(parts: AttemptParts, attempt: Attempt): Promise<void> {
  const { queue, stalls } = parts
  const { wanted, source } = attempt
  const path = join(parts.library.stagingFolder(), stagedName(wanted))
  const passed = stalls.test()
  try {
    await keep(parts, attempt, path)
    if ((!('cached' in source) || stalls.current()?.reason !== 'offline') && passed())
      queue.release('waiting')
  } catch (error) {
    if ('reply' in source) abandon(source.reply)
    const hostAnswered = faulted(error, 'expired', 'missing', 'busy')
    if (hostAnswered && stalls.current()?.reason === 'offline' && passed()) queue.release('waiting')
    const unfinished = queue.has(wanted) && wanted.attempts < maxAttempts - 1 ? attempt.unfinished : undefined
    if (!unfinished) await removeQuietly(path)
    queue.update(wanted, { partial: unfinished ? JSON.stringify(unfinished) : null })
    recordSetback(parts, attempt, error)
  }
}

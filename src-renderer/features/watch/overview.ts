import { db } from '@renderer/app/links/engine'
import { readDigest, type Digest } from '@renderer/engine/watch/digest'
import { readSubjects, type Subject } from '@renderer/engine/watch/subjects'

export interface Unread {
  subject: Subject
  digest: Digest
}

export async function readUnread(): Promise<Unread[]> {
  const subjects = await readSubjects(db)
  return Promise.all(subjects.map(async (subject) => ({ subject, digest: await readDigest(db, subject) })))
}

/** Stands for every subject in a path. */
export const everything = 'all'

export function subjectPath(key: string, tab = '', query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString()
  return `/watch/${encodeURIComponent(key)}${tab && `/${tab}`}${search && `?${search}`}`
}

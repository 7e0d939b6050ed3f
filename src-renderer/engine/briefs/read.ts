import type { Brief, Reference } from '@contract/tables/briefs'
import type { Database } from '../database'

/** In the brief's order. */
export function readReferences(db: Database, brief: string): Promise<Reference[]> {
  return db.references.where({ brief }).sortBy('position')
}

/** Newest first. */
export async function readBriefs(db: Database): Promise<Brief[]> {
  return (await db.briefs.toArray()).sort((a, b) => b.createdAt - a.createdAt)
}

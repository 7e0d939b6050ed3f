import type { Reference } from '@contract/tables/briefs'
import type { Database } from '../database'

/** In the brief's order. */
export function readReferences(db: Database, brief: string): Promise<Reference[]> {
  return db.references.where({ brief }).sortBy('position')
}

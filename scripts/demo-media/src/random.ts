import { createHash } from 'node:crypto'

/** Seeded by name rather than by call order, so editing one ad leaves the others as they were. */
export function pick<T>(seed: string, choices: readonly T[]): T {
  return choices[createHash('sha256').update(seed).digest().readUInt32BE() % choices.length]
}

// Says whose each file of a folder is, so that an ad is not exported twice when its name would now be another.
import { createReadStream } from 'node:fs'
import { appendFile, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { z } from 'zod'
import { ifAbsent, parseJson } from '../library/disk'
import type { Content } from './destination'

export interface Ledger {
  /** Where an earlier export put this. The user may have changed the file since, but no accident has cut it short. */
  find: (owner: string, content: Content) => Promise<string | undefined>
  /** To be called once the file is in place. */
  note: (owner: string, content: Content, path: string) => void
  /** Writes what has been noted, if that is at least so many files. */
  save: (least?: number) => Promise<void>
}

const ledgerName = '.swipekeep-export'
const ledgerLine = z.tuple([z.string(), z.string()])
const comparedBytes = 4096

const identityOf = (owner: string, { hash }: Content): string => `${owner} ${hash}`
const hashOf = (identity: string): string => identity.slice(identity.lastIndexOf(' '))

/** Paths by identity. A name that was freed and given to other bytes no longer stands for its first owner's. */
async function readPaths(file: string): Promise<Map<string, string>> {
  const lines = ((await readFile(file, 'utf8').catch(ifAbsent)) ?? '')
    .split('\n')
    .map((line) => (line ? parseJson(line, ledgerLine) : undefined))
    .filter((line) => line !== undefined)
  const latest = new Map(lines.map(([identity, path]) => [path, hashOf(identity)]))
  return new Map(lines.filter(([identity, path]) => latest.get(path) === hashOf(identity)))
}

/** A drive that is unplugged too soon leaves the beginning of a file, which an edit of it never is. */
async function isCutShort(copy: string, content: Content): Promise<boolean> {
  const { size } = await stat(copy)
  if (size === 0 || size >= content.size || 'text' in content) return size === 0
  const tailOf = (path: string): Promise<Buffer> =>
    buffer(createReadStream(path, { start: Math.max(0, size - comparedBytes), end: size - 1 }))
  return (await tailOf(copy)).equals(await tailOf(content.file))
}

/** `isThere` claims a path, and says whether the folder has a file there. */
export async function openLedger(folder: string, isThere: (path: string) => boolean): Promise<Ledger> {
  const file = join(folder, ledgerName)
  const paths = await readPaths(file)
  const unsaved: string[] = []
  return {
    async find(owner, content) {
      const path = paths.get(identityOf(owner, content))
      if (path === undefined || !isThere(path)) return undefined
      return (await isCutShort(join(folder, path), content)) ? undefined : path
    },
    // Lines start with their break, so that one cut short by a crash spoils no other.
    note: (owner, content, path) =>
      void unsaved.push(`\n${JSON.stringify([identityOf(owner, content), path])}`),
    async save(least = 1) {
      if (unsaved.length >= least) await appendFile(file, unsaved.splice(0).join(''))
    },
  }
}

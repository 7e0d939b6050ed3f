import { hash, randomUUID } from 'node:crypto'
import { mkdir, readdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { CacheUsage } from '@contract/operations/downloads'
import { renamePatiently } from '../library/disk'
import { removeQuietly } from './staging'
import type { Store } from './store'

type Kind = 'picture' | 'preview'
/** Previews of kept ads have a shelf to themselves, so that browsing never pushes them out. */
type Shelf = 'browsed' | 'kept'

export interface Cached {
  path: string
  type: string
  size: number
  /** Of a picture's bytes. For a preview, of the picture that it was made from. */
  hash: string
  /** That of the link that the picture came from. */
  grade: number
}

/** Pictures and previews in the profile. The store knows every file, so the folder is never scanned. */
export interface PictureCache {
  find: (key: string, kind: Kind) => Cached | undefined
  touch: (key: string, kind: Kind) => void
  /** Runs `write` on a scratch path and moves the result into the cache. */
  put: (key: string, kind: Kind, write: (path: string) => Promise<Omit<Cached, 'path'>>) => Promise<Cached>
  remove: (key: string, kind: Kind) => void
  usage: () => CacheUsage
  setLimit: (bytes: number) => void
  clear: () => Promise<void>
  /** Deletes the folders of earlier runs and stores. */
  tidy: () => Promise<void>
}

const defaultLimit = 2 ** 30
/** Room for about 130,000 previews of 30 KB. */
const keptLimit = 4 * 2 ** 30
const trimBatch = 200

export function createPictureCache(
  store: Store,
  profile: string,
  isKept: (key: string) => boolean,
): PictureCache {
  const root = join(profile, 'pictures')
  const scratch = `incoming-${randomUUID()}`

  function settings(): { folder: string; limit: number } {
    const row = store.get<{ folder: string; maxBytes: number | null }>('SELECT * FROM cacheSettings')
    return { folder: row?.folder ?? '', limit: row?.maxBytes ?? defaultLimit }
  }

  function pathOf(key: string, kind: Kind): string {
    const name = hash('sha1', `${kind} ${key}`)
    return join(root, settings().folder, name.slice(0, 2), name)
  }

  const bytesOn = (shelf: Shelf): number =>
    store.get<{ bytes: number }>('SELECT bytes FROM shelves WHERE name = ?', shelf)?.bytes ?? 0
  const shelfFor = (key: string, kind: Kind): Shelf =>
    kind === 'preview' && isKept(key) ? 'kept' : 'browsed'

  function remove(key: string, kind: Kind): void {
    store.run('DELETE FROM cache WHERE key = ? AND kind = ?', key, kind)
    void removeQuietly(pathOf(key, kind))
  }

  function trim(shelf: Shelf): void {
    const limit = shelf === 'kept' ? keptLimit : settings().limit
    for (let evicted = 0; bytesOn(shelf) > limit; evicted++) {
      if (evicted === trimBatch) return void setImmediate(() => store.isOpen() && trim(shelf))
      const oldest = store.get<{ key: string; kind: Kind }>(
        'SELECT key, kind FROM cache WHERE shelf = ? ORDER BY usedAt LIMIT 1',
        shelf,
      )
      if (!oldest) return
      const { key, kind } = oldest
      if (shelf === 'kept' || shelfFor(key, kind) === 'browsed') remove(key, kind)
      else store.run(`UPDATE cache SET shelf = 'kept' WHERE key = ? AND kind = ?`, key, kind)
    }
  }

  async function tidy(): Promise<void> {
    const { folder } = settings()
    for (const name of await readdir(root).catch(() => []))
      if (name !== folder && name !== scratch) await removeQuietly(join(root, name))
  }

  return {
    find(key, kind) {
      const row = store.get<Omit<Cached, 'path'>>('SELECT * FROM cache WHERE key = ? AND kind = ?', key, kind)
      return row && { ...row, path: pathOf(key, kind) }
    },
    touch: (key, kind) =>
      store.run('UPDATE cache SET usedAt = ? WHERE key = ? AND kind = ?', Date.now(), key, kind),
    async put(key, kind, write) {
      const incoming = join(root, scratch, randomUUID())
      try {
        await mkdir(dirname(incoming), { recursive: true })
        const entry = await write(incoming)
        const path = pathOf(key, kind)
        await mkdir(dirname(path), { recursive: true })
        await renamePatiently(incoming, path)
        const shelf = shelfFor(key, kind)
        store.run('DELETE FROM cache WHERE key = ? AND kind = ?', key, kind)
        store.run(
          'INSERT INTO cache VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
          ...[key, kind, shelf, entry.type, entry.size, entry.hash, entry.grade, Date.now()],
        )
        trim(shelf)
        return { ...entry, path }
      } catch (error) {
        await removeQuietly(incoming)
        throw error
      }
    },
    remove,
    usage: () => ({
      pictureBytes: bytesOn('browsed'),
      previewBytes: bytesOn('kept'),
      limit: settings().limit,
    }),
    setLimit(bytes) {
      store.run('UPDATE cacheSettings SET maxBytes = ?', bytes)
      trim('browsed')
    },
    async clear() {
      store.run('DELETE FROM cache')
      store.run('UPDATE cacheSettings SET folder = hex(randomblob(4))')
      store.commit()
      await tidy()
    },
    tidy,
  }
}

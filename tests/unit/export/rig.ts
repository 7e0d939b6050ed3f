import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { createExports } from '@main/export/handlers'
import { filesIn, keep, libraryFolder } from '../library/library-folder'

export function item(id: string, fields = {}, added = {}) {
  const ad = {
    key: `meta:${id}`,
    source: 'meta',
    id,
    brands: ['acme.example'],
    seenAt: 0,
    offers: ['picture'],
    metrics: {},
    format: 'image',
    headline: 'Sale',
    ...fields,
  }
  return { ad, tags: [], folders: [], notes: [], attachments: [], ...added }
}

/** A real library and the export operations, with the native dialogs answering `place.chosen`. */
export async function exportRig({ demo = false } = {}) {
  const { home, folder: libraryPath, open } = libraryFolder()
  const library = await open()
  const place: { chosen?: string } = { chosen: join(home, 'out') }
  mkdirSync(place.chosen!)
  const main = createExports({
    library: () => library,
    isDemo: () => demo,
    writerEntry: join(import.meta.dirname, '../../../src-main/export/write-thread.ts'),
    askFolder: async () => place.chosen,
    askFile: async (name) => place.chosen && join(place.chosen, name),
    reveal() {},
    onFailure() {},
    emit() {},
  })
  const begin = (total: number, choices = {}) =>
    main['export.begin']({
      name: 'Refs',
      to: 'folder',
      template: '{headline} {id}',
      include: ['media'],
      total,
      ...choices,
    })
  async function complete(items) {
    for (let at = 0; at < items.length; at += 2) await main['export.add']({ items: items.slice(at, at + 2) })
    return main['export.finish'](undefined)
  }
  const out = place.chosen!

  return {
    main,
    library,
    libraryPath,
    place,
    out,
    begin,
    complete,
    /** Gives each ad a picture of its own. */
    download: (items) => Promise.all(items.map(({ ad }) => keep(library, ad.key))),
    async run(items, choices = {}) {
      await begin(items.length, choices)
      return complete(items)
    },
    files: () => filesIn(join(out, 'Refs')).filter((path) => path !== '.swipekeep-export'),
    read: (path: string) => readFileSync(join(out, 'Refs', path), 'utf8'),
  }
}

/** The names in a ZIP's directory and each file's bytes, found as a reader finds them: from the end. */
export function readZip(path: string) {
  const zip = readFileSync(path)
  const entries = new Map<string, Buffer>()
  let at = zip.readUInt32LE(zip.length - 6)
  while (zip.readUInt32LE(at) === 0x02014b50) {
    const [size, nameLength, header] = [
      zip.readUInt32LE(at + 24),
      zip.readUInt16LE(at + 28),
      zip.readUInt32LE(at + 42),
    ]
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28)
    const bytes = zip.subarray(start, start + size)
    if (crc32(bytes) !== zip.readUInt32LE(at + 16)) throw new Error('A checksum is wrong.')
    entries.set(zip.toString('utf8', at + 46, at + 46 + nameLength), bytes)
    at += 46 + nameLength + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32)
  }
  return entries
}

import { lstat, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { StorageUse, Usage } from '@contract/operations/library'
import type { KeptFile } from '@contract/tables/library'
import type { Access } from './access'
import { freeBytesAt, ifAbsent } from './disk'
import { layout } from './layout'
import { totalSize } from './progress'

/** Each kept file once, as the rows that name it. Other work has its turn between pages. */
export async function* keptFiles(access: Access): AsyncGenerator<[KeptFile, ...KeptFile[]][]> {
  for (let last = ''; ;) {
    const rows = await access.toRead(({ index }) => index.after(last))
    const final = rows.at(-1)
    if (!final) return
    yield [...Map.groupBy(rows, (row) => row.path).values()] as [KeptFile, ...KeptFile[]][]
    last = final.path
  }
}

/** Every ordinary file below a folder, with its absolute path. */
export async function filesBelow(folder: string): Promise<{ path: string; size: number }[]> {
  const files = []
  for (const item of (await readdir(folder, { withFileTypes: true }).catch(ifAbsent)) ?? []) {
    const path = join(folder, item.name)
    if (item.isDirectory()) for (const file of await filesBelow(path)) files.push(file)
    else if (item.isFile()) files.push({ path, size: (await lstat(path).catch(ifAbsent))?.size ?? 0 })
  }
  return files
}

function count(usage: Usage, size: number): void {
  usage.files += 1
  usage.bytes += size
}

export async function measureStorage(access: Access): Promise<StorageUse> {
  const kinds = {
    pictures: { files: 0, bytes: 0 },
    videos: { files: 0, bytes: 0 },
    transcripts: { files: 0, bytes: 0 },
  }
  const brands = new Map<string, Usage & { name: string }>()
  for await (const page of keptFiles(access))
    for (const [{ path, type, size }] of page) {
      count(
        type.startsWith('image/')
          ? kinds.pictures
          : type.startsWith('video/')
            ? kinds.videos
            : kinds.transcripts,
        size,
      )
      const name = path.split('/')[1] ?? ''
      const brand = brands.get(name) ?? { name, files: 0, bytes: 0 }
      brands.set(name, brand)
      count(brand, size)
    }
  const { folder, journal } = await access.toRead((desk) => desk)
  return {
    kinds,
    brands: [...brands.values()].sort((one, other) => other.bytes - one.bytes),
    journalBytes: journal.end.offset,
    unfinishedBytes: totalSize(await filesBelow(join(folder, layout.staging))),
    damagedBytes: totalSize(await filesBelow(join(folder, layout.damaged))),
    freeBytes: await freeBytesAt(folder),
  }
}

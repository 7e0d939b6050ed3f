import { lstat, mkdir, readdir, rm, rmdir } from 'node:fs/promises'
import { basename, dirname, extname, join } from 'node:path'
import { z } from 'zod'
import { AppError } from '@contract/failure'
import { isPlatform, splitAdKey } from '@contract/records/ad'
import { flushFolder, hashFile, ifAbsent, readJson, renamePatiently, writeFlushed } from './disk'
import type { FileIndex } from './file-index'
import { layout, locate, scratchPrefix } from './layout'
import type { FileOwner, StagedFile } from './library'
import { foldName, safeName } from './safe-name'

/** Where a staged file belongs, and whether its bytes are there already. */
export interface Place {
  path: string
  present: boolean
}

/** The brands' folders by folded name, so that `Acme` and `ACME` share one on every system. */
export type BrandFolders = Map<string, string>

export async function listBrandFolders(folder: string): Promise<BrandFolders> {
  const found = (await readdir(join(folder, layout.media), { withFileTypes: true }).catch(ifAbsent)) ?? []
  return new Map(found.filter((item) => item.isDirectory()).map(({ name }) => [foldName(name), name]))
}

function brandFolder({ ad, brand }: FileOwner, folders: BrandFolders): string {
  const name = safeName(brand?.trim() || (splitAdKey(ad).source === 'local' ? 'My files' : 'No brand'), 60)
  const existing = folders.get(foldName(name))
  if (!existing) folders.set(foldName(name), name)
  return existing ?? name
}

/** It ends in part of the hash, so that different files differ by more than case or Unicode form. */
function fileStem({ ad, title }: FileOwner, hash: string): string {
  const { source, id } = splitAdKey(ad)
  const words = [
    title?.trim() && safeName(title, 70),
    isPlatform(source) && safeName(id, 24),
    hash.slice(0, 8),
  ]
  return words.filter(Boolean).join(' ')
}

export async function compareFile(
  path: string,
  { size, hash }: { size: number; hash: string },
  signal?: AbortSignal,
): Promise<'same' | 'different' | 'absent'> {
  const stats = await lstat(path).catch(ifAbsent)
  if (!stats) return 'absent'
  return stats.isFile() && stats.size === size && (await hashFile(path, signal, size)) === hash
    ? 'same'
    : 'different'
}

/** Moves a file that is no longer what was kept out of the way. It may be the only copy, or the user's own edit. */
export async function setAside(folder: string, file: string): Promise<void> {
  const extension = extname(file)
  await mkdir(join(folder, layout.damaged)).catch(() => undefined)
  for (let copy = 1; ; copy++) {
    const target = join(folder, layout.damaged, `${basename(file, extension)} (${copy})${extension}`)
    if (!(await lstat(target).catch(ifAbsent))) return renamePatiently(file, target)
  }
}

/** Never chooses a path where other bytes lie. A kept file that was lost or damaged is replaced where it was. */
export async function choosePlace(
  folder: string,
  index: FileIndex,
  folders: BrandFolders,
  staged: StagedFile,
  owner: FileOwner,
): Promise<Place> {
  const twin = index.byHash(staged.hash)
  const twinFile = twin && locate(folder, twin.path)
  if (twinFile) {
    const found = await compareFile(twinFile, staged)
    if (found === 'different') await setAside(folder, twinFile)
    return { path: twin.path, present: found === 'same' }
  }
  const stem = `${layout.media}/${brandFolder(owner, folders)}/${fileStem(owner, staged.hash)}`
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? ` (${copy})` : ''}.${staged.extension}`
    const file = locate(folder, path)
    if (!file)
      throw new AppError(
        'invalid_input',
        `${dirname(path)} in the library is a link to somewhere else. Remove it.`,
      )
    const found = index.byPath(path).length > 0 ? 'different' : await compareFile(file, staged)
    if (found !== 'different') return { path, present: found === 'same' }
  }
}

export async function moveIntoPlace(folder: string, from: string, path: string): Promise<void> {
  const move = (): Promise<boolean> => renamePatiently(from, join(folder, path)).then(() => true)
  if (await move().catch(ifAbsent)) return
  // One level at a time, so that a library whose drive has gone is not made anew.
  let parent = folder
  for (const part of path.split('/').slice(0, -1))
    await mkdir((parent = join(parent, part))).catch(() => undefined)
  await move()
}

export async function flushPlaces(folder: string, paths: string[]): Promise<void> {
  const parents = new Set(paths.flatMap((path) => [dirname(path), layout.media]))
  await Promise.all([...parents].map((parent) => flushFolder(join(folder, parent))))
}

const unsettledList = (folder: string): string => join(folder, layout.staging, 'unsettled.json')

/** Notes the files that are about to gain their first row or lose their last, so that a crash leaves no stray. */
export function noteUnsettled(folder: string, paths: string[]): Promise<void> {
  return writeFlushed(unsettledList(folder), JSON.stringify(paths))
}

/** Deletes those of the files that no row names. */
export async function settleFiles(folder: string, index: FileIndex, paths: string[]): Promise<void> {
  for (const path of paths) {
    const file = index.byPath(path).length === 0 && locate(folder, path)
    if (!file) continue
    await rm(file, { force: true }).catch(() => undefined)
    await rmdir(dirname(file)).catch(() => undefined)
  }
  await rm(unsettledList(folder), { force: true })
}

/** Finishes what a crash interrupted. */
export async function recoverFiles(folder: string, index: FileIndex): Promise<void> {
  await settleFiles(folder, index, (await readJson(unsettledList(folder), z.array(z.string()))) ?? [])
  const staging = join(folder, layout.staging)
  for (const name of (await readdir(staging).catch(ifAbsent)) ?? [])
    if (name.startsWith(scratchPrefix)) await rm(join(staging, name), { force: true })
}

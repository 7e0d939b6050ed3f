import { createHash, randomUUID } from 'node:crypto'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { open as openFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, relative, sep } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import type { Library, LibraryOptions } from '@main/library/library'
import { openLibrary } from '@main/library/open'
import { apply } from './rows'

export const laptop = { id: 'laptop', name: 'Laptop' }
export const desktop = { id: 'desktop', name: 'Desktop' }

export function scratch() {
  const path = mkdtempSync(join(tmpdir(), 'swipekeep-library-'))
  onTestFinished(() => rmSync(path, { recursive: true, force: true }))
  return path
}

/** A library folder and a way to open it, each device with a profile of its own. */
export function libraryFolder() {
  const home = scratch()
  const folder = join(home, 'library')
  const open = async (options: Partial<LibraryOptions> = {}) => {
    const device = options.device ?? laptop
    const profile = join(home, device.id)
    const library = await openLibrary({
      folder,
      create: true,
      profile,
      device,
      onGrew() {},
      onState() {},
      ...options,
    })
    onTestFinished(() => library.close())
    return library
  }
  return { home, folder, journal: join(folder, 'journal.jsonl'), open }
}

/** A 3 by 2 PNG whose bytes differ with the seed. */
export function picture(seed: string) {
  const png =
    'iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAIAAAASFvFNAAAAEElEQVR4nGP4z8AAQQxwFgBB0gX7h/C5SAAAAABJRU5ErkJggg=='
  return Buffer.concat([Buffer.from(png, 'base64'), Buffer.from(seed)])
}

export function stage(library: Library, seed: string) {
  const bytes = picture(seed)
  const path = join(library.stagingFolder(), randomUUID())
  writeFileSync(path, bytes)
  const hash = createHash('sha256').update(bytes).digest('hex')
  return { path, hash, size: bytes.length, type: 'image/png', extension: 'png' }
}

export function keep(library: Library, ad: string, seed = ad, names = {}) {
  return library.keepFile(stage(library, seed), {
    ad,
    role: 'picture',
    brand: 'Acme',
    title: 'Sale',
    ...names,
  })
}

export function kept(...keys: string[]) {
  return { put: { kept: keys.map((key) => ({ key, keptAt: 1 })) } }
}

export async function entriesOf(library: Library) {
  const entries = []
  for (let page = await library.read(undefined); ; page = await library.read(page.cursor)) {
    for (const line of page.lines.split('\n')) if (line) entries.push(JSON.parse(line))
    if (page.cursor.offset === page.size) return entries
  }
}

/** What a follower ends up with, by `table/key`. */
export async function replay(library: Library) {
  return (await entriesOf(library)).reduce(apply, {})
}

export function filesIn(folder: string, below = '') {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => relative(folder, join(item.parentPath, item.name)).replaceAll(sep, '/'))
    .filter((path) => path.startsWith(below))
    .sort()
}

/** The prototype of open files, to spy on or to make fail. */
export async function fileHandles() {
  const file = await openFile(import.meta.filename)
  await file.close()
  onTestFinished(() => void vi.restoreAllMocks())
  return Object.getPrototypeOf(file)
}

export function diskError(code: string) {
  return Object.assign(new Error(code), { code })
}

export const unwatched = [() => undefined, new AbortController().signal] as const

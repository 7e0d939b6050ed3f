import { randomUUID } from 'node:crypto'
import { mkdir, open, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { AppError } from '@contract/failure'
import { ifAbsent, parseJson, readJson, replaceWith, writeFlushed } from './disk'
import { layout } from './layout'

const format = 1

const versioned = z.looseObject({ format: z.int() })
const headerSchema = z.object({
  library: z.string().regex(/^[\w-]{1,64}$/),
  generation: z.int().default(0),
  /** The size of the rows that the last compaction wrote. */
  compactedBytes: z.number().default(0),
})

/** The journal's first line. `library.json` repeats the format and id, so either may be damaged. */
export type Header = z.infer<typeof headerSchema>

export function headerLine(header: Header): string {
  return `${JSON.stringify({ format, ...header })}\n`
}

export function isHeaderLine(line: string): boolean {
  return parseJson(line, versioned) !== undefined
}

async function firstLine(path: string): Promise<string> {
  const file = await open(path)
  const { buffer, bytesRead } = await file.read(Buffer.alloc(4096), 0, 4096, 0).finally(() => file.close())
  return buffer.toString('utf8', 0, bytesRead).split('\n')[0] ?? ''
}

function refuse(message: string): never {
  throw new AppError('library_unavailable', message)
}

export function refuseLostJournal(): never {
  refuse(`This library's ${layout.journal} file is missing or empty. Put it back from a backup.`)
}

/** Says why when the folder is not a library that this release can open. It writes nothing. */
export async function readHeader(folder: string): Promise<Header> {
  const line = await firstLine(join(folder, layout.journal)).catch(ifAbsent)
  const claims = [
    parseJson(line ?? '', versioned),
    await readJson(join(folder, layout.identity), versioned),
  ].filter((claim) => claim !== undefined)
  if (claims.some((claim) => claim.format > format))
    refuse(
      'This library was saved by a newer Swipekeep. Update the app to open it. Nothing in it was changed.',
    )
  const header = claims.map((claim) => headerSchema.safeParse(claim).data).find(Boolean)
  if (header && line !== undefined) return header
  if (header) refuseLostJournal()
  if (await isVacant(folder))
    refuse('The library folder was not found. Connect its drive, or show Swipekeep where the folder is now.')
  refuse('This folder is not a Swipekeep library. Choose a library, or an empty folder to start a new one.')
}

const draftName = `${layout.journal}.new`
const clutter = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', 'lost+found', draftName])

/** Whether a folder is missing, or empty to the eye. */
export async function isVacant(folder: string): Promise<boolean> {
  const names = (await readdir(folder).catch(ifAbsent)) ?? []
  return names.every((name) => clutter.has(name))
}

export async function createLibrary(folder: string): Promise<void> {
  const library = randomUUID()
  await mkdir(folder, { recursive: true })
  await writeFlushed(join(folder, draftName), headerLine({ library, generation: 1, compactedBytes: 0 }))
  await replaceWith(join(folder, draftName), join(folder, layout.journal))
  await writeFlushed(join(folder, layout.identity), `${JSON.stringify({ format, library })}\n`)
}

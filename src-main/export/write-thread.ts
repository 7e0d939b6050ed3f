// A thread that writes an export's files. Its calls block, so a file costs no round trips to main, and a slow drive
// cannot fill the pool that the journal and the pictures share. It imports nothing of the app's.
import { constants, copyFileSync, lstatSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { parentPort } from 'node:worker_threads'

export interface FileToWrite {
  content: { file: string } | { text: string }
  draft: string
  path: string
}

/** `drafted` is whole, but could not take its name at once. An error would lose its code between threads. */
export type Written = 'placed' | 'drafted' | { code?: string; message: string }

/** Unless it must be new, a copy is truncated first, and ext4 then starts writing it out as it is closed. */
const copyMode = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL
const madeFolders = new Set<string>()

function place({ draft, path }: FileToWrite): Written {
  if (lstatSync(path, { throwIfNoEntry: false })) return 'drafted'
  try {
    renameSync(draft, path)
    return 'placed'
  } catch {
    return 'drafted'
  }
}

function write(file: FileToWrite): Written {
  const { content, draft, path } = file
  try {
    if ('text' in content) writeFileSync(draft, content.text)
    else copyFileSync(content.file, draft, copyMode)
    if (!madeFolders.has(dirname(path))) mkdirSync(dirname(path), { recursive: true })
    madeFolders.add(dirname(path))
    return place(file)
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    return { code, message }
  }
}

parentPort?.on('message', (files: FileToWrite[]) => parentPort?.postMessage(files.map(write)))

import { AppError } from '@contract/failure'
import type { Commands } from './commands'
import type { Engine } from './core/engine'

type Name = keyof Commands

/** The page shows these as made before they are written. */
const shownAtOnce = new Set<Name>([
  'tags.add',
  'tags.remove',
  'ratings.set',
  'preferences.set',
  'briefs.edit',
  'references.edit',
])

/** What the user does to the library. Work that starts by itself is not here: it can wait, and start again. */
const edits = new Set<Name>([
  ...shownAtOnce,
  'history.undo',
  'history.redo',
  'library.keep',
  'library.trash',
  'trash.delete',
  'tags.rename',
  'tags.delete',
  'notes.add',
  'notes.edit',
  'notes.delete',
  'files.import',
  'files.attach',
  'files.attachFrame',
  'files.remove',
  'folders.create',
  'folders.rename',
  'folders.delete',
  'folders.setSynced',
  'folders.add',
  'folders.remove',
  'folders.move',
  'sync.retry',
  'sync.discard',
  'sync.lookAgain',
  'boards.add',
  'boards.forget',
  'jobs.start',
  'jobs.control',
  'watch.add',
  'watch.remove',
  'watch.setKeep',
  'watch.markRead',
  'watch.configure',
  'briefs.create',
  'briefs.add',
  'briefs.delete',
  'references.mark',
  'references.move',
  'references.remove',
])

export type Admit = (name: Name, run: () => unknown) => Promise<unknown>

/**
 * Sees that no edit looks accepted and is then lost. An edit is planned from the whole state, so during a rebuild it
 * would wait for minutes, and is refused instead. At other times the app stays open until what it shows is written.
 */
export function createAdmission(engine: Engine, holdQuit: (held: boolean) => void): Admit {
  let unwritten = 0

  function count(change: number): void {
    unwritten += change
    engine.setBusy('unwritten', unwritten > 0)
    holdQuit(unwritten > 0)
  }

  return async (name, run) => {
    const holds = shownAtOnce.has(name) || name === 'edits.expect'
    if (holds) count(1)
    try {
      if (edits.has(name) && (await engine.isRebuilding()))
        throw new AppError(
          'library_read_only',
          'That was not saved, because Swipekeep is still reading your library folder. Try again when it has finished.',
        )
      return await run()
    } finally {
      if (holds) count(-1)
    }
  }
}

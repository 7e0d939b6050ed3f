import type { AdKey } from '@contract/records/ad'
import type { Engine } from '../core/engine'
import { toggleStep } from '../core/history'
import { keep, trash } from './keep'
import { fetchMissingMedia } from './missing'
import { refreshKept } from './refresh'
import { startTranscripts, type TranscriptCommands } from './transcripts'

export interface LibraryCommands extends TranscriptCommands {
  /** Also restores from the trash. Each gives how many ads it changed. */
  'library.keep': (keys: readonly AdKey[]) => Promise<number>
  'library.trash': (keys: readonly AdKey[]) => Promise<number>
}

type Move = typeof keep

export function startLibrary(engine: Engine): LibraryCommands {
  engine.onSeen((ads) => refreshKept(engine, ads))

  // On the first tick rather than at once, so that the first screen has Dexie to itself.
  const stopListening = engine.onMain('clock.ticked', () => {
    if (engine.session().library.status !== 'open') return
    stopListening()
    void engine.caughtUp().then(() => fetchMissingMedia(engine))
  })

  /** Undoing a keep trashes the ad, because nothing but emptying the trash may delete one. */
  const undoable = (label: string, move: Move, back: Move) => async (keys: readonly AdKey[]) => {
    const moved = await move(engine, keys)
    if (moved.length > 0)
      engine.history.record(
        toggleStep(
          label,
          () => back(engine, moved),
          () => move(engine, moved),
        ),
      )
    return moved.length
  }

  return {
    ...startTranscripts(engine),
    'library.keep': undoable('Keep', keep, trash),
    'library.trash': undoable('Move to trash', trash, keep),
  }
}

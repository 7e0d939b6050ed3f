import type { Engine } from './engine'

export interface CoreCommands {
  'history.undo': () => Promise<string | undefined>
  'history.redo': () => Promise<string | undefined>
  'preferences.set': (key: string, value: unknown) => Promise<void>
}

export function coreCommands({ history, write }: Engine): CoreCommands {
  return {
    'history.undo': history.undo,
    'history.redo': history.redo,
    'preferences.set': (key, value) => write(() => ({ put: { preferences: [{ key, value }] } })),
  }
}

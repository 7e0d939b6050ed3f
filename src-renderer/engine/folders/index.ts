import type { Engine } from '../core/engine'

export type FoldersCommands = object

export const startFolders: (engine: Engine) => FoldersCommands = () => ({})

import type { Engine } from '../core/engine'

export type WatchCommands = object

export const startWatch: (engine: Engine) => WatchCommands = () => ({})

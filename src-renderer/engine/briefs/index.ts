import type { Engine } from '../core/engine'

export type BriefsCommands = object

export const startBriefs: (engine: Engine) => BriefsCommands = () => ({})

import type { Engine } from '../core/engine'

export type FindCommands = object

export const startFind: (engine: Engine) => FindCommands = () => ({})

import type { Engine } from '../core/engine'

export type StudyCommands = object

export const startStudy: (engine: Engine) => StudyCommands = () => ({})

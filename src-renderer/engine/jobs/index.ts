import type { Engine } from '../core/engine'

export type JobsCommands = object

export const startJobs: (engine: Engine) => JobsCommands = () => ({})

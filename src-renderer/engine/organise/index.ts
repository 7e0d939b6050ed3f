import type { Engine } from '../core/engine'

export type OrganiseCommands = object

export const startOrganise: (engine: Engine) => OrganiseCommands = () => ({})

import { join, resolve } from 'node:path'

export interface Credentials {
  address: string
  key: string
}

export interface Environment {
  /** Settings, caches and logs. */
  profile: string
  /** Where the library is until the user chooses another place. */
  defaultLibrary: string
  /** The connection of a managed install, as it was given. */
  managed?: Credentials
}

export const libraryName = 'Swipekeep Library'

/** Reads the set-up variables, and removes the key so that no process started from here inherits it. */
export function takeEnvironment(
  env: NodeJS.ProcessEnv,
  systemPath: (name: 'userData' | 'home') => string,
): Environment {
  const home = env.SWIPEKEEP_HOME?.trim()
  const key = env.SWIPEKEEP_API_KEY?.trim()
  delete env.SWIPEKEEP_API_KEY
  return {
    profile: home ? resolve(home, 'profile') : systemPath('userData'),
    // Not under Documents or Pictures, which cloud drives often take over and empty to save space.
    defaultLibrary: home ? resolve(home, 'library') : join(systemPath('home'), libraryName),
    managed: key ? { key, address: env.SWIPEKEEP_API_URL ?? '' } : undefined,
  }
}

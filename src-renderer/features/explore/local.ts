import { firstSession } from '@renderer/app/session'

/** The name of something in local storage that belongs to this computer and this library, so not to the demo too. */
export function localName(name: string): string {
  return `explore.${firstSession.libraryId}.${name}`
}

import type { libraryOperations } from '@contract/operations/library'
import type { Handlers } from '@contract/operations/operation'
import type { Library } from './library'

export function libraryHandlers(current: () => Library): Handlers<typeof libraryOperations> {
  return {
    'journal.append': (change) => current().append(change),
    'journal.read': ({ cursor }) => current().read(cursor),
    'library.takeOver': () => current().takeOver(),
  }
}

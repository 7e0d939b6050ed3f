import type { Handlers } from '../service/world'
import { accountHandlers } from './account'
import { adHandlers } from './ads'
import { brandHandlers } from './brands'
import { facetHandlers } from './facets'
import { folderHandlers } from './folders'
import { resolvingHandlers } from './resolving'
import { savingHandlers } from './saving'

/** Typed by the endpoint table, so an endpoint with no handler does not compile. */
export const handlers: Handlers = {
  ...accountHandlers,
  ...facetHandlers,
  ...brandHandlers,
  ...adHandlers,
  ...folderHandlers,
  ...savingHandlers,
  ...resolvingHandlers,
}

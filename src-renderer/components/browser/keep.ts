import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { showToast } from '../feedback/toasts'
import { showUndoable } from '../feedback/undo'
import { plural } from '../format'

export async function keepAds(keys: readonly AdKey[]): Promise<void> {
  const added = await engine('library.keep', keys)
  if (added > 0) showUndoable(`Kept ${plural(added, 'ad')}`)
  else showToast({ text: 'Already in your library' })
}

import { db, engine } from '@renderer/app/links/engine'
import { showToast } from '@renderer/components/feedback/toasts'
import { mutedBrands } from './hiding'

async function change(how: (muted: Set<string>) => Set<string>): Promise<void> {
  await engine('preferences.set', mutedBrands.key, [...how(new Set(await mutedBrands.read(db)))])
}

export function unmute(brands: string[]): Promise<void> {
  return change((muted) => muted.difference(new Set(brands)))
}

/** One ad can run under several of a shop's domains. They are muted together. */
export async function mute(brands: string[]): Promise<void> {
  await change((muted) => muted.union(new Set(brands)))
  showToast({
    text: `Muted ${brands.join(', ')} in Explore`,
    action: { label: 'Undo', run: () => unmute(brands) },
  })
}

import { randomUUID } from 'node:crypto'
import Store from 'electron-store'
import { z } from 'zod'

const schema = z.object({
  device: z.string().default(randomUUID),
  /** The user is past the first-start screen. */
  welcomed: z.boolean().default(false),
  /** The service address of the connected account. */
  address: z.string().optional(),
  demo: z.boolean().default(false),
  /** Set once a library exists. It has no folder while it is in the default place, so that a portable home can move. */
  library: z.object({ id: z.string(), folder: z.string().optional() }).optional(),
})
type Values = z.infer<typeof schema>

export interface Settings {
  get: () => Values
  /** Says whether the change is on disk. If not, it still holds until the app quits. */
  set: (changes: Partial<Values>) => boolean
}

/** The settings say where the library is, so they are written twice, and a damaged file is mended from its twin. */
export function openSettings(profile: string): Settings {
  const stores = ['settings', 'settings-spare'].map(
    (name) => new Store({ cwd: profile, name, clearInvalidConfig: true }),
  )
  const found = stores.map((store) => (store.size > 0 ? schema.safeParse(store.store).data : undefined))
  let values = found.find(Boolean) ?? schema.parse({})

  function set(changes: Partial<Values>): boolean {
    values = { ...values, ...changes }
    const text = JSON.stringify(values)
    try {
      for (const store of stores)
        if (JSON.stringify(store.store) !== text) store.store = JSON.parse(text) as Values
      return true
    } catch (error) {
      // With a full disk the library must still open, so that the user can make room.
      console.error('The settings could not be saved.', error)
      return false
    }
  }

  set({})
  return { get: () => values, set }
}

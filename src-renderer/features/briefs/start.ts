import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { router } from '@renderer/app/router'

export const briefPath = (key: string): string => `/briefs/${key}`

/** Makes a brief of the ads, in their order, and opens it. It keeps those that are not kept. */
export async function briefFromAds(keys: readonly AdKey[], title: string): Promise<void> {
  await router.push(briefPath(await engine('briefs.create', title, [...keys])))
}

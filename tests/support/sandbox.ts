import { fileURLToPath } from 'node:url'
import { createSandbox, startSandbox, type Sandbox, type SandboxOptions } from '../../src-main/sandbox'
import type { Controls } from '../../src-main/sandbox/controls'

// What a test can do with a sandbox is listed in src-main/sandbox/controls.ts.
export type { Controls, Sandbox, SandboxOptions }

export const mediaFolder = fileURLToPath(new URL('../../resources/demo', import.meta.url))
export const testKey = 'sandbox_test_key_5f0c1e9a7b3d'

/** A fresh account on the Agency plan, with 40 brands, 1,400 Meta ads and 300 posts on each other platform. */
export function startTestSandbox(options: Partial<SandboxOptions> = {}): Promise<Sandbox> {
  return startSandbox({ mediaFolder, key: testKey, brands: 40, ads: 2000, ...options })
}

/** A tiny catalogue behind `fetch`, with no socket and nothing to close. Pass `now` to run it on a fake clock. */
export function inProcessSandbox(options: Partial<SandboxOptions> = {}): Controls {
  return createSandbox({ mediaFolder, key: testKey, brands: 6, ads: 40, ...options })
}

/** How many requests were counted against the quota. */
export function meteredCount({ requests }: Controls): number {
  return requests.filter(({ metered }) => metered).length
}

/** Keys of ads whose media can all be fetched now and whose bytes all differ, to fill a folder with. */
export function downloadableAds(sandbox: Controls, count: number, platform = 'meta'): string[] {
  const ads = sandbox
    .truth()
    .filter((ad) => ad.platform === platform && ad.mark === ad.id && (ad.video || !ad.isVideo))
  if (ads.length < count) throw new Error(`The catalogue has only ${ads.length} such ads. Raise its \`ads\`.`)
  return ads.slice(0, count).map(({ key }) => key)
}

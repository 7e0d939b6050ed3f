import type { AdKey } from '@contract/records/ad'
import { briefLimits, type Brief } from '@contract/tables/briefs'
import { engine } from '@renderer/app/links/engine'
import { router } from '@renderer/app/router'
import { askName, openDialog } from '@renderer/components/feedback/dialogs'
import { showToast } from '@renderer/components/feedback/toasts'
import { plural } from '@renderer/components/format'

export const briefPath = (key: string): string => `/briefs/${key}`

/** A brief that exists, or the title of one to make. */
export type BriefChoice = Pick<Brief, 'title'> & { key?: string }

/** Makes a brief of the ads, in their order, and opens it. It keeps those that are not kept. */
export async function briefFromAds(keys: readonly AdKey[], title: string): Promise<void> {
  await router.push(briefPath(await engine('briefs.create', title, [...keys])))
}

export async function startBrief(): Promise<void> {
  const title = await askName({ title: 'New brief', action: 'Create', maxLength: briefLimits.title })
  if (title) await briefFromAds([], title)
}

/** Asks which brief, and leaves the user where they are, to go on collecting. */
export async function addToBrief(keys: readonly AdKey[]): Promise<void> {
  const ads = [...keys]
  const choice = await openDialog<BriefChoice>(import('./BriefPicker.vue'), { count: ads.length })
  if (!choice) return
  const key = choice.key ?? (await engine('briefs.create', choice.title, ads))
  const added = choice.key ? await engine('briefs.add', key, ads) : ads.length
  showToast({
    text: added > 0 ? `Added ${plural(added, 'ad')} to “${choice.title}”` : `Already in “${choice.title}”`,
    action: { label: 'Open', run: () => router.push(briefPath(key)) },
  })
}

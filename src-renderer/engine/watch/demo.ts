import type { Call } from '@contract/service/endpoints'
import { pastSeed } from '@contract/service/demo-past'
import type { Replies } from '@contract/service/replies'
import type { Watch } from '@contract/tables/watch'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import { preference } from '../core/preference'
import { check, unlimited, type CheckHost } from './check'
import { day, type WatchStatus } from './settings'
import { readRows, saveFindings } from './store'
import { brandKey, readSubjects } from './subjects'

/** The demo's first watches are checked as of so many days ago. Today's check is then due like any other. */
const pastChecks = [7, 4, 2]
const options = { priority: 'background', purpose: 'watch' } as const

/** The watches that the demo came with, and the past checks that they still lack. */
const progress = preference<{ watches: string[]; left: number[] } | undefined>('watch.demo', undefined)

async function firstWatches(engine: Engine, addedAt: number): Promise<Watch[]> {
  const params = { sort_by: 'monthly_visits', page_size: 3 }
  const { brands } = await engine.ask({ endpoint: 'brands.list', params }, options)
  const call: Call<'meta.search'> = {
    endpoint: 'meta.search',
    params: { status: 'active', is_video: true, niche: ['Beauty & Skincare'] },
  }
  return [
    ...brands.map(({ id }) => ({ key: brandKey(id), brand: id, addedAt })),
    { key: `search:${crypto.randomUUID()}`, search: { name: 'Skincare videos', call }, addedAt },
  ]
}

/** Its replies pass the search cache by, so that nothing else in the app sees old figures as today's. */
function hostOfPast(engine: Engine, daysAgo: number): CheckHost {
  return {
    now: () => Date.now() - daysAgo * day,
    known: ({ key }) => readRows(engine.db, key),
    save: (subject, findings) => saveFindings(engine, subject, findings),
    ask: async ({ endpoint, params }) => {
      const call = { endpoint, params: { ...params, seed: pastSeed(daysAgo) } } as Call
      const { ads, paging } = (await engine.main('service.call', { call, ...options })) as Replies['adPage']
      return { paging, ads: ads.map((ad) => ({ ...ad, seenAt: ad.seenAt - daysAgo * day })) }
    },
  }
}

/** Gives the demo a few watches with a week behind them, by checking them against the demo service's own past. */
export async function furnishDemo(
  engine: Engine,
  report: (checking: WatchStatus['checking']) => Promise<void>,
): Promise<void> {
  const { db, write } = engine
  let plan = await progress.read(db)
  if (!plan) {
    const made = await firstWatches(engine, Date.now() - Math.max(...pastChecks) * day)
    const taken = new Set((await readSubjects(db)).map(({ key }) => key))
    const watches = made.filter(({ key }) => !taken.has(key))
    plan = { watches: watches.map(({ key }) => key), left: pastChecks }
    await write(() => combine({ put: { watches } }, progress.change(plan)))
  }

  const { watches, left } = plan
  for (const [place, daysAgo] of left.entries()) {
    const host = hostOfPast(engine, daysAgo)
    const subjects = (await readSubjects(db)).filter(
      ({ key, state }) => watches.includes(key) && (state?.checkedAt ?? 0) < host.now() - day,
    )
    await report({ done: 0, total: subjects.length, requests: 0 })
    await check(host, subjects, unlimited).finally(() => report(undefined))
    await write(() => progress.change({ watches, left: left.slice(place + 1) }))
  }
}

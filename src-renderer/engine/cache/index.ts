import type { AdListCall, Call } from '@contract/service/endpoints'
import type { Engine } from '../core/engine'
import { analysisCommands, type AnalysisCommands } from './analysis'
import type { Answer, CacheOptions } from './freshness'
import { extendList, openList } from './lists'
import { askCached } from './replies'
import type { CachedList } from './stores'
import { forgetBefore, trimCache } from './trim'

export interface CacheCommands extends AnalysisCommands {
  'cache.openList': (call: AdListCall, options: CacheOptions) => Promise<Answer<CachedList>>
  'cache.extendList': (call: AdListCall, options: CacheOptions) => Promise<Answer<CachedList>>
  'cache.ask': (call: Call, options: CacheOptions) => Promise<Answer<{ at: number; value: unknown }>>
  'cache.clear': () => Promise<void>
}

const adsBetweenTrims = 2_000

export function startCache(engine: Engine): CacheCommands {
  let untrimmed = adsBetweenTrims
  engine.onSeen((ads) => {
    untrimmed += ads.length
    return Promise.resolve()
  })
  engine.onMain('clock.ticked', () => {
    if (untrimmed <= adsBetweenTrims) return
    untrimmed = 0
    void trimCache(engine.db)
  })

  // The next key may be another account's.
  engine.onMain('session.changed', () => void engine.db.replies.where('key').startsWith('account.').delete())

  return {
    ...analysisCommands(engine),
    'cache.openList': (call, options) => openList(engine, call, options),
    'cache.extendList': (call, options) => extendList(engine, call, options),
    'cache.ask': (call, options) => askCached(engine, call, options),
    'cache.clear': () => forgetBefore(engine.db, Infinity),
  }
}

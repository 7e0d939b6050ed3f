import { Award, CircleHelp, CircleStop, Hourglass, Rocket, TrendingUp } from '@lucide/vue'
import type { Component } from 'vue'
import type { Sign, WatchedAd } from '@contract/tables/watch'
import { age, compactNumber, plural } from '@renderer/components/format'
import type { ChangeKind } from '@renderer/engine/watch/digest'
import type { Subject } from '@renderer/engine/watch/subjects'

export type Mark = ChangeKind | 'missing' | 'survivor'

export const looks: Record<Mark, { label: string; icon: Component; colour: string }> = {
  launched: { label: 'Launched', icon: Rocket, colour: 'var(--accent-text)' },
  stopped: { label: 'Stopped', icon: CircleStop, colour: 'var(--bad)' },
  scaling: { label: 'Scaling', icon: TrendingUp, colour: 'var(--good)' },
  lasting: { label: 'Past 30 days', icon: Hourglass, colour: 'var(--warn)' },
  missing: { label: 'Missing once', icon: CircleHelp, colour: 'var(--text-soft)' },
  survivor: { label: 'Survivor', icon: Award, colour: 'var(--good)' },
}

export interface Badge {
  mark: Mark
  text: string
  /** The evidence, in full. */
  reason?: string
}

function signBadge({ figure, from, to }: Sign): Badge {
  const mark = 'scaling'
  if (figure === 'reachRank')
    return { mark, text: `Rank #${from} → #${to}`, reason: 'Scaling: its reach rank in the brand has leapt' }
  if (figure === 'duplicates')
    return { mark, text: `Duplicates ${from} → ${to}`, reason: 'Scaling: the brand runs more copies of it' }
  const reason = `Scaling: from ${compactNumber(from)} to ${compactNumber(to)} a day in the EU`
  return { mark, text: `Daily reach ×${(to / from).toFixed(1)}`, reason }
}

export function badgesOf(row: WatchedAd, marks: Mark[]): Badge[] {
  const reasons: Partial<Record<Mark, string>> = {
    stopped:
      row.ended?.evidence === 'absent'
        ? 'Two complete listings lacked it'
        : 'The service says that it has stopped',
    missing: 'The last complete listing lacked it. It counts as stopped if the next one does too',
    survivor: 'Still running, though at least half of the ads launched that day have stopped',
  }
  return marks.flatMap((mark): Badge[] => {
    if (mark === 'scaling') return (row.signs ?? []).map(signBadge)
    // An old ad can be new to a search.
    const text = mark === 'launched' && row.subject.startsWith('search:') ? 'New' : looks[mark].label
    return [{ mark, text, reason: reasons[mark] }]
  })
}

/** "112 running · checked 3 hours ago" */
export function standingOf({ brand, state }: Subject, now: number): string {
  if (state?.since === undefined) return 'Not checked yet'
  const ads = brand ? `${plural(state.running, 'ad')} running` : plural(state.running, 'match', 'matches')
  return `${ads} · ${state.since === state.checkedAt ? 'baseline taken' : 'checked'} ${age(state.checkedAt, now)}`
}

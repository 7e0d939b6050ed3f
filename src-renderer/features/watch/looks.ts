import { Award, CircleHelp, CircleStop, Hourglass, Rocket, TrendingUp } from '@lucide/vue'
import type { Component } from 'vue'
import type { Sign, WatchedAd, WatchState } from '@contract/tables/watch'
import { age, compactNumber, plural, words } from '@renderer/components/format'
import { launchWord, type ChangeKind } from '@renderer/engine/watch/digest'
import { queryOf, type Subject } from '@renderer/engine/watch/subjects'

export type Mark = ChangeKind | 'missing' | 'survivor'

export const looks: Record<Mark, { label: string; icon: Component; colour: string }> = {
  launched: { label: 'Launched', icon: Rocket, colour: 'var(--accent-text)' },
  stopped: { label: 'Stopped', icon: CircleStop, colour: 'var(--bad)' },
  scaling: { label: 'Scaling', icon: TrendingUp, colour: 'var(--good)' },
  lasting: { label: 'Past 30 days', icon: Hourglass, colour: 'var(--warn)' },
  missing: { label: 'Missing once', icon: CircleHelp, colour: 'var(--text-soft)' },
  survivor: { label: 'Survivor', icon: Award, colour: 'var(--good)' },
}

/** What a mark is called among the ads of these brands and searches. */
export function labelOf(mark: Mark, subjectKeys: string[]): string {
  return mark === 'launched' ? words(launchWord(subjectKeys)) : looks[mark].label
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
    return [{ mark, text: labelOf(mark, [row.subject]), reason: reasons[mark] }]
  })
}

/** Only running ads are counted, and of a search that was not read whole it is unknown which still match. */
function sizeOf(subject: Subject, { running, problem }: WatchState, now: number): string | undefined {
  const { platform, filters } = queryOf([subject], now)
  if (subject.brand === undefined && (problem || filters.status === 'inactive')) return undefined
  return platform === 'meta' ? `${plural(running, 'ad')} running` : plural(running, 'post')
}

/** "112 ads running · checked 3 hours ago" */
export function standingOf(subject: Subject, now: number): string {
  const { state } = subject
  if (state?.since === undefined) return 'Not checked yet'
  const checked = `${state.since === state.checkedAt ? 'baseline taken' : 'checked'} ${age(state.checkedAt, now)}`
  const size = sizeOf(subject, state, now)
  return size ? `${size} · ${checked}` : words(checked)
}

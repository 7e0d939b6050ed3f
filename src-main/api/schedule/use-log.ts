import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { z } from 'zod'
import { purposes, type Purpose, type SpentDay } from '@contract/operations/service'
import { plans, type PlanName } from '@contract/service/limits'
import { parseJson } from '../read/reply'
import type { Remembered } from './allowance'
import type { Use } from './windows'

const line = z.union([
  z.object({ at: z.number(), bucket: z.string().optional() }),
  z.object({ day: z.string(), purpose: z.enum(purposes), count: z.number() }),
  z.object({ plan: z.enum(Object.keys(plans) as PlanName[]) }),
])
type Line = z.infer<typeof line>

const daysKept = 62

/** One key's recent requests and what they were spent on. Lines are appended as they happen, so a crash loses none. */
export interface UseLog {
  remembered: Remembered
  addUse: (use: Use) => void
  addSpend: (purpose: Purpose, at: number) => void
  setPlan: (plan: PlanName) => void
  /** Oldest day first. */
  spent: () => SpentDay[]
  /** Rewrites the file with only these uses. */
  compact: (uses: Use[]) => void
}

/** The log is a courtesy to the rate limits: a full disk or a missing file must not stop a call. */
function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

export function openUseLog(file: string): UseLog {
  const remembered: Remembered = { uses: [] }
  const days = new Map<string, SpentDay['requests']>()

  function apply(entry: Line): void {
    if ('at' in entry) remembered.uses.push(entry)
    else if ('plan' in entry) remembered.plan = entry.plan
    else {
      const requests = days.get(entry.day) ?? {}
      days.set(entry.day, { ...requests, [entry.purpose]: (requests[entry.purpose] ?? 0) + entry.count })
    }
  }

  // The break comes first, so that a line cut short by a crash does not spoil the next.
  const toText = (entries: Line[]): string => entries.map((entry) => `\n${JSON.stringify(entry)}`).join('')
  const append = (entry: Line): void => ifPossible(() => appendFileSync(file, toText([entry])))

  function record(entry: Line): void {
    apply(entry)
    append(entry)
  }

  const spent = (): SpentDay[] =>
    [...days]
      .map(([day, requests]) => ({ day, requests }))
      .sort((a, b) => a.day.localeCompare(b.day))
      .slice(-daysKept)

  ifPossible(() => mkdirSync(dirname(file), { recursive: true }))
  for (const text of ifPossible(() => readFileSync(file, 'utf8'))?.split('\n') ?? []) {
    const entry = line.safeParse(parseJson(text)).data
    if (entry) apply(entry)
  }

  return {
    remembered,
    spent,
    addUse: append,
    addSpend: (purpose, at) => record({ day: new Date(at).toISOString().slice(0, 10), purpose, count: 1 }),
    setPlan: (plan) => {
      if (plan !== remembered.plan) record({ plan })
    },
    compact: (uses) => {
      const spends = spent().flatMap(({ day, requests }) =>
        Object.entries(requests).map(([purpose, count]) => ({ day, purpose: purpose as Purpose, count })),
      )
      const { plan } = remembered
      ifPossible(() => {
        writeFileSync(`${file}.new`, toText([...(plan ? [{ plan }] : []), ...spends, ...uses]))
        renameSync(`${file}.new`, file)
      })
    },
  }
}

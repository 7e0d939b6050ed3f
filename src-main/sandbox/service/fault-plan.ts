import { seeded } from '../random'

export interface FaultRule<Fault, Subject> {
  fault: Fault
  /** Every request, unless given. */
  when?: (subject: Subject) => boolean
  /** Lets this many matching requests through first. */
  after?: number
  /** How often it strikes: once, or without end when there is a `rate`. */
  times?: number
  /** The share of matching requests that it strikes, from 0 to 1. */
  rate?: number
  seed?: number
}

export interface FaultPlan<Fault, Subject> {
  add(rule: FaultRule<Fault, Subject>): void
  clear(): void
  /** The fault of the first rule that strikes this request. */
  draw(subject: Subject): Fault | undefined
}

export function createFaultPlan<Fault, Subject>(): FaultPlan<Fault, Subject> {
  let rules: ((subject: Subject) => Fault | undefined)[] = []
  return {
    add({ fault, when, after = 0, rate, times = rate === undefined ? 1 : Infinity, seed = rules.length }) {
      const random = seeded('fault', seed)
      rules.push((subject) => {
        if (times <= 0 || when?.(subject) === false || after-- > 0 || !random.chance(rate ?? 1))
          return undefined
        times--
        return fault
      })
    },
    clear: () => (rules = []),
    draw: (subject) => rules.reduce<Fault | undefined>((fault, rule) => fault ?? rule(subject), undefined),
  }
}

import { z } from 'zod'

// A field that is null or of the wrong type reads as missing, so that it costs the row that field and no more.

export type Maybe<Value> = z.ZodType<Value | undefined>

export function maybe<Value>(schema: z.ZodType<Value>): Maybe<Value> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional()
    .catch(undefined)
}

/** An unreadable row stays as a gap, so that the length still says how many rows the page held. */
export function rowsOf<Row>(row: z.ZodType<Row>): z.ZodType<(Row | undefined)[]> {
  return z.array(row.optional().catch(undefined))
}

export function mapOf<Value>(value: Maybe<Value>): Maybe<Record<string, Value>> {
  return maybe(
    z
      .record(z.string(), value)
      .transform(
        (map) =>
          Object.fromEntries(Object.entries(map).filter(([, each]) => each !== undefined)) as Record<
            string,
            Value
          >,
      ),
  )
}

const calendarTime = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i

/** Milliseconds since 1970 from ISO 8601 or unix time. With no zone it is UTC, never local time. */
function toTime(value: string | number): number | undefined {
  const parts = calendarTime.exec(String(value))
  const time = parts ? Date.parse(`${parts[1]}T${parts[2] ?? '00:00'}${parts[3] ?? 'Z'}`) : fromUnix(+value)
  return time > 0 && time < Date.UTC(10_000, 0) ? time : undefined
}

/** As seconds, a number this large would lie three thousand years ahead. */
const fromUnix = (count: number): number => Math.round(count > 1e11 ? count : count * 1000)

const filled = z.string().min(1)
const numeral = z
  .string()
  .regex(/^-?\d{1,30}(\.\d+)?$/)
  .transform(Number)

/** A number arrives here as text when it is too large to be exact. */
export const identifier = z.union([filled, z.int().transform(String)])
export const text = maybe(identifier)
export const amount = maybe(z.union([z.number(), numeral]))
export const flag = maybe(z.boolean())
export const time = maybe(z.union([filled, z.number()]).transform(toTime))

const named = z.looseObject({ name: filled }).transform(({ name }) => name)

/** A list of strings or of `{name}`, or one bare string. */
export const names = maybe(
  z.union([
    rowsOf(z.union([identifier, named])).transform((list) => list.filter((name) => name !== undefined)),
    filled.transform((name) => [name]),
  ]),
)

export const pagination = maybe(
  z.looseObject({ page: amount, page_size: amount, total: amount, total_pages: amount }),
)

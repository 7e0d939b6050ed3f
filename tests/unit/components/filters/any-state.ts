import fc from 'fast-check'
import { endpoints } from '@contract/service/endpoints'
import { sortKeys } from '@contract/service/sort-keys'

const names = new Set(Object.values(endpoints).flatMap(({ params }) => Object.keys(params.shape)))

const value = fc.oneof(
  fc.double(),
  fc.integer({ min: -5, max: 300 }),
  fc.double().map(String),
  fc.constantFrom(true, false, null, 'true', 'false', 'active', 'female', 'asc', '', ' ', '30d', '9999d'),
  fc.date({ noInvalidDate: true }).map((date) => date.toISOString().slice(0, 10)),
  fc.string({ unit: 'binary' }),
  fc.array(fc.oneof(fc.string(), fc.constant(null))),
  fc.nat(260).map((length) => Array.from({ length }, (_, at) => `shop${at}.example`)),
)

/** Values of any type under the names of every endpoint's parameters, as a route or an old saved search could hold. */
export const anyState: fc.Arbitrary<Record<string, unknown>> = fc
  .tuple(
    fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 60, size: 'max' }),
    fc.record(
      {
        q: fc.string({
          unit: fc.constantFrom('a', 'longerword', ' ', '  ', '"', '\n', '🔥'),
          maxLength: 150,
          size: 'max',
        }),
        match: fc.constant('phrase'),
        sort_by: fc.constantFrom(...Object.values(sortKeys).flat()),
      },
      { requiredKeys: [] },
    ),
  )
  .map(([filters, rest]) => ({ ...filters, ...rest }))

import { Dexie, RangeSet, type DBCore, type Middleware } from 'dexie'

/** From this many rows on, Dexie itself reports a put as a change to the whole table. */
const many = 50

/**
 * Reports a large delete as a change to the whole table. Dexie would send the page each key, and every live query there
 * would copy them all, which for ten thousand keys freezes the window.
 */
export const wideDeletes: Middleware<DBCore> = {
  stack: 'dbcore',
  name: 'wideDeletes',
  create: (core) => ({
    table(name) {
      const table = core.table(name)
      const everywhere = (part: string): [string, RangeSet] => [
        `idb://${core.schema.name}/${name}/${part}`,
        new RangeSet(Dexie.minKey, Dexie.maxKey),
      ]
      return {
        ...table,
        mutate: (request) =>
          table.mutate(
            request.type === 'delete' && request.keys.length >= many
              ? { ...request, mutatedParts: Object.fromEntries(['', ':dels'].map(everywhere)) }
              : request,
          ),
      }
    },
  }),
}

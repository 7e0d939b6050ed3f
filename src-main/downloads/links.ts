import type { MediaRole } from '@contract/records/ad'
import { endpoints, type Call } from '@contract/service/endpoints'
import type { MediaLinks } from '../api/service'
import type { Store } from './store'

const kinds = ['picture', 'thumbnail', 'hdVideo', 'sdVideo', 'transcript'] as const
type Kind = (typeof kinds)[number]

export interface Link {
  url: string
  kind: Kind
  issuedAt: number
  /** Higher is better: its place from the end of the list that it came in. A thumbnail's is 0. */
  grade: number
  /** What the media host has proved about it. */
  dead?: 'expired' | 'missing'
}

export interface KnownLinks {
  /** Best first, dead ones included. */
  links: Link[]
  /** Whether there is a list call to repeat for new links. */
  listed: boolean
  /** A renewal gave these links a moment ago, so another would give no better. */
  justRenewed: boolean
}

export interface Links {
  remember: (seen: MediaLinks[], call: Call) => void
  find: (key: string, role: MediaRole, quality?: 'sd' | null) => KnownLinks | undefined
  markDead: (key: string, url: string, dead: Link['dead']) => void
  markRenewed: (keys: string[]) => void
  /** Forgets what was proved about an ad's links, because the user asks to try again. */
  revive: (key: string) => void
  /** Takes a list call away from the ads that it no longer lists. */
  unlist: (callId: number, listed: string[]) => void
  /** Forgets a batch of old links that nothing waits for, and says whether more may be left. */
  prune: () => boolean
}

interface Row {
  call: number | null
  renewedAt: number | null
  links: string
}

/** Long after a link has expired, its list call is still the cheapest way to a new one. */
const memory = 30 * 24 * 60 * 60 * 1000
const pruneBatch = 500
export const renewalGap = 60 * 60 * 1000

function kindsFor(role: MediaRole, quality?: 'sd' | null): Kind[] {
  if (role === 'video') return quality ? ['sdVideo', 'hdVideo'] : ['hdVideo', 'sdVideo']
  return role === 'picture' ? ['picture', 'thumbnail'] : ['transcript']
}

export function rolesOffered(seen: MediaLinks): MediaRole[] {
  const roles = ['picture', 'video', 'transcript'] as const
  return roles.filter((role) => kindsFor(role).some((kind) => seen[kind].length > 0))
}

function toLinks(seen: MediaLinks, issuedAt: number): Link[] {
  return kinds.flatMap((kind) =>
    seen[kind].map((url, index, all) => ({
      url,
      kind,
      issuedAt,
      grade: kind === 'thumbnail' ? 0 : all.length - index,
    })),
  )
}

/** A twin row may offer less, or a link that does not work, so each grade keeps one earlier link as a spare. */
function merge(known: Link[], fresh: Link[]): Link[] {
  const merged = [...fresh]
  for (const link of known) {
    const equals = merged.filter(({ kind, grade }) => kind === link.kind && grade === link.grade).length
    if (equals < (link.dead ? 1 : 2) && !fresh.some(({ url }) => url === link.url)) merged.push(link)
  }
  return merged
}

function offersLess(fresh: Link[], known: Link[]): boolean {
  return known.some(
    (old) => !old.dead && !fresh.some(({ kind, grade }) => kind === old.kind && grade >= old.grade),
  )
}

function isAdList({ endpoint }: Call): boolean {
  return ['adPage', 'adSample', 'savedAdPage'].includes(endpoints[endpoint].reply)
}

export function createLinks(store: Store): Links {
  const read = (key: string): Row | undefined => store.get<Row>('SELECT * FROM links WHERE key = ?', key)
  const parse = (row: Row | undefined): Link[] => (row ? (JSON.parse(row.links) as Link[]) : [])

  function idOf(call: Call): number | undefined {
    const text = JSON.stringify(call)
    store.run('INSERT OR IGNORE INTO calls (call) VALUES (?)', text)
    return store.get<{ id: number }>('SELECT id FROM calls WHERE call = ?', text)?.id
  }

  return {
    remember(seen, call) {
      const now = Date.now()
      const callId = isAdList(call) ? idOf(call) : undefined
      for (const offered of seen) {
        const row = read(offered.key)
        const known = parse(row)
        const fresh = toLinks(offered, now)
        const source = offersLess(fresh, known) ? (row?.call ?? callId) : (callId ?? row?.call)
        store.run(
          'INSERT OR REPLACE INTO links (key, call, seenAt, links) VALUES (?, ?, ?, ?)',
          offered.key,
          source ?? null,
          now,
          JSON.stringify(merge(known, fresh)),
        )
      }
    },
    find(key, role, quality) {
      const row = read(key)
      if (!row) return undefined
      const all = parse(row).sort((a, b) => b.grade - a.grade)
      const links = kindsFor(role, quality).flatMap((kind) => all.filter((link) => link.kind === kind))
      const justRenewed = row.renewedAt !== null && Math.abs(Date.now() - row.renewedAt) < renewalGap
      return { links, listed: row.call !== null, justRenewed }
    },
    markDead(key, url, dead) {
      const links = parse(read(key)).map((link) => (link.url === url ? { ...link, dead } : link))
      store.run('UPDATE links SET links = ? WHERE key = ?', JSON.stringify(links), key)
    },
    revive(key) {
      const links = parse(read(key)).map(({ dead, ...link }) => link)
      store.run('UPDATE links SET links = ?, renewedAt = NULL WHERE key = ?', JSON.stringify(links), key)
    },
    markRenewed(keys) {
      store.run(
        'UPDATE links SET renewedAt = ? WHERE key IN (SELECT value FROM json_each(?))',
        Date.now(),
        JSON.stringify(keys),
      )
    },
    unlist(callId, listed) {
      store.run(
        'UPDATE links SET call = NULL WHERE call = ? AND key NOT IN (SELECT value FROM json_each(?))',
        callId,
        JSON.stringify(listed),
      )
    },
    prune() {
      const pruned = store.run(
        `DELETE FROM links WHERE rowid IN (
           SELECT rowid FROM links WHERE seenAt < ? AND key NOT IN (SELECT key FROM wants) LIMIT ?)`,
        Date.now() - memory,
        pruneBatch,
      )
      if (pruned === pruneBatch) return true
      store.run('DELETE FROM calls WHERE NOT EXISTS (SELECT 1 FROM links WHERE links.call = calls.id)')
      return false
    },
  }
}

/** `awaited`: the user is watching for this very file. `shown`: its ad is on screen. `queued`: all the rest. */
export const urgency = { awaited: 0, shown: 1, queued: 2 } as const
export type Urgency = (typeof urgency)[keyof typeof urgency]

export interface Claim {
  urgency: Urgency
  signal: AbortSignal
  /** Asks the holder to let go for something more urgent. Without it, the connection is never taken away. */
  onDisplaced?: () => void
}

export interface Connection {
  /** Reports bytes read. */
  count: (bytes: number) => void
  release: () => void
}

/** The media connections that downloads, pictures and streams share. */
export interface Connections {
  acquire: (claim: Claim) => Promise<Connection>
  /** How many more claims that are not urgent would be served at once, or within a moment on a quick line. */
  spare: () => number
  /** A media host has answered 429 or 503. */
  backOff: () => void
  /** A file has arrived whole. */
  recover: () => void
}

export const maxConnections = 50
const minConnections = 4
/** On a quick line a connection comes free sooner than a new one could be opened. */
const patience = 40
/** Urgent work displaces no more once it has this many: further connections would only share the same line. */
const urgentShare = 12
/** An awaited file that arrives slower than this (bytes per millisecond) is being crowded out. */
const starvedRate = 400
const measuredOver = 500
/** As many claims stand ready as connections came free in this long, so that none idles while the queue is read. */
const turnoverTime = 250

interface Waiter {
  claim: Claim
  grant: () => void
}

function givesWay(claim: Claim): boolean {
  return claim.onDisplaced !== undefined && claim.urgency !== urgency.awaited
}

export function createConnections(onSpare: () => void): Connections {
  const open = new Set<Claim>()
  const displaced = new Set<Claim>()
  /** Until these are done, downloads that can be resumed leave the line to them. */
  const starved = new Set<Claim>()
  const waiting: Waiter[] = []
  const releasedAt: number[] = []
  let limit = maxConnections
  let backedOffAt = -Infinity

  function serveWaiting(): void {
    for (const waiter of [...waiting]) {
      const allowance = waiter.claim.urgency === urgency.awaited ? minConnections : 0
      if (open.size >= Math.min(maxConnections, Math.floor(limit) + allowance)) return
      if (starved.size > 0 && givesWay(waiter.claim)) continue
      waiting.splice(waiting.indexOf(waiter), 1)
      waiter.grant()
    }
    onSpare()
  }

  function displaceFor(claim: Claim): void {
    const holders = [...open]
    if (holders.filter((held) => held.urgency <= claim.urgency).length + displaced.size >= urgentShare) return
    // The newest has the least to lose.
    const victim = holders
      .filter((held) => held.onDisplaced && held.urgency > claim.urgency && !displaced.has(held))
      .sort((a, b) => a.urgency - b.urgency)
      .at(-1)
    if (victim) displace(victim)
  }

  function displace(claim: Claim): void {
    displaced.add(claim)
    claim.onDisplaced?.()
  }

  function connect(claim: Claim): Connection {
    let firstByteAt: number | undefined
    let received = 0
    open.add(claim)
    return {
      count(bytes) {
        if (claim.urgency !== urgency.awaited) return
        const now = performance.now()
        const elapsed = now - (firstByteAt ??= now)
        received += bytes
        if (starved.has(claim) || elapsed < measuredOver || received / elapsed >= starvedRate) return
        // Not reading would not do: the buffers of 50 connections go on taking the line for many seconds.
        starved.add(claim)
        for (const held of open) if (givesWay(held)) displace(held)
      },
      release() {
        displaced.delete(claim)
        starved.delete(claim)
        if (!open.delete(claim)) return
        if (releasedAt.push(performance.now()) > maxConnections) releasedAt.shift()
        serveWaiting()
      },
    }
  }

  return {
    acquire: (claim) =>
      new Promise((resolve, reject) => {
        claim.signal.throwIfAborted()
        let timer: NodeJS.Timeout | undefined
        const giveUp = (): void => {
          clearTimeout(timer)
          waiting.splice(waiting.indexOf(waiter), 1)
          reject(claim.signal.reason as Error)
        }
        const waiter: Waiter = {
          claim,
          grant() {
            clearTimeout(timer)
            claim.signal.removeEventListener('abort', giveUp)
            resolve(connect(claim))
          },
        }
        claim.signal.addEventListener('abort', giveUp, { once: true })
        if (claim.urgency !== urgency.queued) timer = setTimeout(displaceFor, patience, claim)
        waiting.splice(waiting.findLastIndex((other) => other.claim.urgency <= claim.urgency) + 1, 0, waiter)
        serveWaiting()
      }),
    spare() {
      const since = performance.now() - turnoverTime
      const turnover = releasedAt.filter((time) => time > since).length
      return starved.size > 0 ? 0 : Math.max(0, Math.floor(limit) + turnover - open.size - waiting.length)
    },
    backOff() {
      // The refusals of one burst count once.
      if (performance.now() - backedOffAt < 500) return
      backedOffAt = performance.now()
      limit = Math.max(minConnections, Math.min(limit, open.size) / 2)
    },
    recover() {
      limit = Math.min(maxConnections, limit + 1 / limit)
    },
  }
}

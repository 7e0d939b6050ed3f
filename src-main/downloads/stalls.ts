import { AppError } from '@contract/failure'
import type { DownloadsState } from '@contract/operations/downloads'
import { diskFailure } from '../library/disk'
import type { Library } from '../library/library'

export type Stall = NonNullable<DownloadsState['stalled']>

/** Causes that are no fault of any one file. They stop all transfers, with one message, and use up no attempts. */
export interface Stalls {
  current: () => Stall | undefined
  /** Set while the disk has too little room for work that starts by itself. */
  lowDisk: () => Stall | undefined
  /** How many transfers may run. During a stall, a few go out now and then to see whether it is over. */
  allowance: () => number
  backgroundMayRun: () => boolean
  report: (stall: Stall) => void
  /**
   * Call it as a transfer starts, and what it gives once the transfer has got through. That ends the stall, and
   * says so, unless it was reported since: a transfer that was already under way proves nothing.
   */
  test: () => () => boolean
  wake: () => void
  close: () => void
}

const backgroundReserve = 2 * 2 ** 30
/** With less than this, going on would only fill the disk again. */
export const workingRoom = 100 * 2 ** 20
const longestWait = 10_000
const diskCheckInterval = 2000

const notConnected: Stall = { reason: 'offline', message: 'Downloads go on when you connect your account.' }
const diskFull: Stall = {
  reason: 'disk',
  message: "The library's disk is full. Free some space, and downloads go on by themselves.",
}
const lowDisk: Stall = {
  reason: 'disk',
  message: "Automatic downloads wait while the library's disk has less than 2 GB free. Free some space.",
}
const offline: Stall = {
  reason: 'offline',
  message: 'The service cannot be reached. Downloads go on by themselves when the connection is back.',
}

export function stallFor(error: unknown): Stall | undefined {
  if (error instanceof Error && 'syscall' in error) return stallFor(diskFailure(error))
  if (!(error instanceof AppError)) return undefined
  const { code } = error
  if (code === 'disk_full') return diskFull
  if (code === 'unreachable') return error.details.proxy ? { ...offline, message: error.message } : offline
  if (code === 'not_connected') return notConnected
  if (code === 'untrusted_certificate') return { reason: 'offline', message: error.message }
  if (code === 'library_unavailable' || code === 'library_read_only')
    return { reason: 'library', message: error.message }
  return undefined
}

function libraryStall(library: Library): Stall | undefined {
  const state = library.state()
  if (state.status === 'open') return undefined
  const cause =
    state.status === 'read-only' ? `${state.heldBy} is using the library` : 'the library is unavailable'
  return { reason: 'library', message: `Downloads wait while ${cause}.` }
}

export function createStalls(library: Library, isConnected: () => boolean, onChange: () => void): Stalls {
  let reported: Stall | undefined
  let reports = 0
  let probes = 0
  let rest: NodeJS.Timeout | undefined
  let freeBytes: number | undefined
  let diskCheck: NodeJS.Timeout | undefined
  let diskCheckDue = true

  const standing = (): Stall | undefined =>
    libraryStall(library) ?? (isConnected() ? undefined : notConnected)

  function endRest(): void {
    clearTimeout(rest)
    rest = undefined
  }

  async function probe(): Promise<void> {
    const stillFull = reported === diskFull && (await library.freeBytes().catch(() => Infinity)) < workingRoom
    if (stillFull) return void rest?.refresh()
    endRest()
    onChange()
  }

  /** Runs again only for as long as background work keeps asking. */
  function checkDisk(): void {
    diskCheckDue = false
    clearTimeout(diskCheck)
    diskCheck = setTimeout(() => {
      diskCheckDue = true
      onChange()
    }, diskCheckInterval)
    void library
      .freeBytes()
      .catch(() => Infinity)
      .then((bytes) => {
        freeBytes = bytes
        onChange()
      })
  }

  return {
    current: () => standing() ?? reported,
    lowDisk: () => (freeBytes !== undefined && freeBytes < backgroundReserve ? lowDisk : undefined),
    allowance() {
      if (standing() || rest) return 0
      if (!reported) return Infinity
      return reported.reason === 'offline' ? 4 : 1
    },
    backgroundMayRun() {
      if (diskCheckDue) checkDisk()
      return freeBytes !== undefined && freeBytes >= backgroundReserve
    },
    report(stall) {
      reported = stall
      reports++
      rest ??= setTimeout(() => void probe(), Math.min(longestWait, 1000 * 2 ** probes++))
    },
    test() {
      const reportsBefore = reports
      return () => {
        if (!reported || reports !== reportsBefore) return false
        reported = undefined
        probes = 0
        return true
      }
    },
    wake() {
      endRest()
      probes = 0
      diskCheckDue = true
    },
    close() {
      endRest()
      clearTimeout(diskCheck)
    },
  }
}

// One computer that runs the real sync on a journal in memory, against the sandbox in this process. Nothing happens
// until a test lets it: each request and each entry waits in `pending`, so the test chooses their order and fate.
import { setImmediate } from 'node:timers/promises'
import { AppError } from '@contract/failure'
import type { Change } from '@contract/journal'
import type { FolderKind } from '@contract/records/collections'
import type { Call } from '@contract/service/endpoints'
import { plans } from '@contract/service/limits'
import { memberKey, type Member } from '@contract/tables/folders'
import { cancelled, readRefusal } from '@main/api/errors'
import { parseJson, readReply } from '@main/api/read/reply'
import { prepare, toHttp } from '@main/api/request'
import { combine, deletesOf, putsOf } from '@renderer/engine/core/changes'
import { discard, retry } from '@renderer/engine/folders/sync/decisions'
import * as edits from '@renderer/engine/folders/sync/edits'
import { Ledger, ledgerTables } from '@renderer/engine/folders/sync/ledger'
import { createRunner, type Runner } from '@renderer/engine/folders/sync/runner'
import { describeSync, groupChanges } from '@renderer/engine/folders/sync/standing'
import type { Controls } from '../../../support/sandbox'

export type Fate = 'fine' | 'lost-reply' | 429 | 500 | 503

interface Pending {
  ticket?: string
  /** Set while it is a request that has not left. */
  call?: Call
  happen: (fate: Fate) => unknown
  cancel?: () => void
}

/** Lets everything run that does not wait for the test. */
const pause = () => setImmediate()

export class Computer {
  online = true
  ledger!: Ledger
  runner!: Runner
  pending: Pending[] = []
  /** The ads that are in the library. */
  readonly kept = new Set<string>()
  readonly merged: [string, string][] = []
  /** Told of each request just before the service has it. */
  onRequest?: (call: Call) => void
  private readonly tables = new Map<string, Map<string, { key: string }>>()

  constructor(
    readonly sandbox: Controls,
    public key = sandbox.key,
    public device = 'laptop',
  ) {
    this.restart()
  }

  private rows(table: string) {
    if (!this.tables.has(table)) this.tables.set(table, new Map())
    return this.tables.get(table)!
  }

  apply(change: Change) {
    const whole = combine(change)
    for (const [table, keys] of deletesOf(whole)) for (const key of keys) this.rows(table).delete(key)
    for (const [table, rows] of putsOf(whole)) for (const row of rows) this.rows(table).set(row.key, row)
    for (const { item } of whole.put?.savedItems ?? [])
      if (item && !this.ledger.dropped.has(item)) this.kept.add(item)
    const version = this.ledger.version
    this.ledger.apply(whole)
    if (this.ledger.version !== version) this.runner.review()
  }

  /** As after a crash: only the journal is left. */
  restart() {
    const pending: Pending[] = (this.pending = [])
    const ledger = (this.ledger = new Ledger())
    const put = ledgerTables.map((table) => [
      table,
      JSON.parse(JSON.stringify([...this.rows(table).values()])),
    ])
    ledger.apply({ put: Object.fromEntries(put) })
    this.runner = createRunner(
      {
        ledger,
        device: this.device,
        now: this.sandbox.now,
        plan: () => plans[this.sandbox.user.tier],
        write: (plan) => new Promise((done) => pending.push({ happen: () => done(this.apply(plan())) })),
        ask: (call, _priority, ticket) => this.ask(pending, call, ticket) as never,
        cancel: (ticket) => pending.find((each) => each.call && each.ticket === ticket)?.cancel?.(),
        keptAmong: async (keys) => new Set(keys.filter((key) => this.kept.has(key))),
        mergeAds: async (link, ad) => {
          this.merged.push([link, ad])
          const saved = [...ledger.savedItems.values()].filter(({ item }) => item === link)
          this.apply({ put: { savedItems: saved.map((row) => ({ ...row, item: ad })) } })
        },
      },
      () => undefined,
    )
    this.apply(edits.claimMirrors(ledger, this.device))
    this.runner.restart(true)
  }

  private ask(pending: Pending[], call: Call, ticket: string) {
    return new Promise((resolve, reject) => {
      const request: Pending = {
        ticket,
        call,
        cancel: () => {
          pending.splice(pending.indexOf(request), 1)
          reject(cancelled())
        },
        happen: async (fate) => {
          const answer = await this.send(call, fate).then(
            (reply) => () => resolve(reply),
            (error) => () => reject(error),
          )
          pending.push({ ticket, happen: answer })
        },
      }
      pending.push(request)
    })
  }

  private async send(asked: Call, fate: Fate) {
    if (!this.online) throw new AppError('unreachable', 'Offline.')
    const call = prepare(asked)
    const { path, ...init } = toHttp(call)
    this.onRequest?.(call)
    if (fate !== 'fine') this.sandbox.inject({ fault: fate })
    const headers = { 'x-api-key': this.key, 'content-type': 'application/json' }
    const response = await this.sandbox.fetch(path, { ...init, headers }).catch(() => {
      throw new AppError('no_reply', 'No reply.')
    })
    const body = parseJson(await response.text())
    if (!response.ok) throw readRefusal(response.status, body)
    return readReply(call, body, this.sandbox.now(), new Set()).reply
  }

  /** Lets one pending thing happen. Entries are written in order, but requests and replies overtake each other. */
  async step(choice = 0, fate: Fate = 'fine') {
    await pause()
    const possible = this.pending.filter(
      (each) => each.ticket ?? each === this.pending.find(({ ticket }) => !ticket),
    )
    const next = possible[choice % possible.length]
    if (!next) return false
    this.pending.splice(this.pending.indexOf(next), 1)
    await next.happen(fate)
    return true
  }

  /** Runs until nothing is pending, or until a request to this endpoint is about to leave. */
  async run(until?: Call['endpoint']) {
    for (let steps = 0; steps < 20_000; steps++) {
      await pause()
      if (until && this.pending.some(({ call }) => call?.endpoint === until)) return
      if (!(await this.step())) return
    }
    throw new Error('Sync does not come to rest')
  }

  async sync() {
    this.runner.syncNow()
    await this.run()
  }

  async wait(milliseconds: number) {
    this.sandbox.advance(milliseconds)
    this.runner.tick()
    await this.run()
  }

  // What the user sees and does. Folders go by name.

  get names() {
    return [...this.ledger.folders.values()].map(({ name }) => name).sort()
  }

  folder(name: string) {
    const folder = [...this.ledger.folders.values()].find((each) => each.name === name)
    if (!folder) throw new Error(`There is no folder named ${name}`)
    return folder
  }

  members(name: string) {
    const { key } = this.folder(name)
    return ([...this.rows('members').values()] as Member[]).filter(({ folder }) => folder === key)
  }

  items(name: string) {
    return this.members(name)
      .map(({ item }) => item)
      .sort()
  }

  holds(name: string, item: string) {
    return this.rows('members').has(memberKey(this.folder(name).key, item))
  }

  standing(name: string) {
    return describeSync(this.ledger, this.sandbox.now()).folders[this.folder(name).key]
  }

  get unsent() {
    return describeSync(this.ledger, this.sandbox.now()).groups.map(({ action, count, hold }) =>
      [action, count, hold?.obstacle ?? 'waiting'].join(' '),
    )
  }

  get owner() {
    return { account: this.ledger.lastAccount()!.key, device: this.device }
  }

  create(name: string, kind: FolderKind = 'ads') {
    const folder = { key: crypto.randomUUID(), kind, name, createdAt: this.sandbox.now() }
    const syncing = edits.startSyncing(this.ledger, folder, [], this.owner, this.sandbox.now())
    this.apply(combine({ put: { folders: [folder] } }, syncing))
  }

  rename(name: string, to: string) {
    this.apply(edits.renameFolder(this.ledger, this.folder(name), to, this.sandbox.now()))
  }

  /** Gives what undoes it. */
  delete(name: string, confirmed = true) {
    const folder = this.folder(name)
    const deleted = { folder, members: this.members(name), mirror: this.ledger.mirrors.get(folder.key) }
    this.apply(edits.deleteFolder(this.ledger, deleted, this.sandbox.now(), confirmed))
    return () => this.apply(edits.restoreFolder(this.ledger, deleted, this.sandbox.now()))
  }

  private adding(name: string, items: string[]) {
    for (const item of items) this.kept.add(item)
    const lacking = items.filter((item) => !this.holds(name, item))
    return edits.addItems(this.ledger, this.folder(name).key, lacking, this.sandbox.now())
  }

  add(name: string, ...items: string[]) {
    this.apply(this.adding(name, items))
  }

  remove(name: string, ...items: string[]) {
    this.apply(edits.removeItems(this.ledger, this.folder(name).key, items, this.sandbox.now()))
  }

  move(from: string, to: string, ...items: string[]) {
    const leaving = edits.removeItems(
      this.ledger,
      this.folder(from).key,
      items,
      this.sandbox.now(),
      this.folder(to).key,
    )
    this.apply(combine(this.adding(to, items), leaving))
  }

  setSynced(name: string, synced: boolean) {
    const folder = this.folder(name)
    this.apply(
      synced
        ? edits.startSyncing(this.ledger, folder, this.items(name), this.owner, this.sandbox.now())
        : edits.stopSyncing(this.ledger, folder.key, 'detached'),
    )
  }

  emptyFromTrash(ad: string) {
    this.kept.delete(ad)
    const members = [...this.ledger.folders.keys()].map((folder) => memberKey(folder, ad))
    this.apply({ del: { members }, put: { dropped: [{ key: ad, droppedAt: this.sandbox.now() }] } })
  }

  /** Presses Retry or Discard on the first row of the panel with this action. */
  decide(decision: 'retry' | 'discard', action: string) {
    const now = this.sandbox.now()
    const { intents } = [...groupChanges(this.ledger, now).values()].find(
      ({ group }) => group.action === action,
    )!
    this.apply(decision === 'retry' ? retry(this.ledger, intents) : discard(this.ledger, intents, now))
  }
}

/** The items of a folder on the server, as the library names them. */
export function onServer(sandbox: Controls, name: string) {
  return sandbox.accounts.folders
    .find((folder) => folder.name === name)
    ?.items.map(({ saved }) =>
      saved.adId ? `${saved.platform}:${saved.adId}` : (saved.brandId ?? saved.url!),
    )
    .sort()
}

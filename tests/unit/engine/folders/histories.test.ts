// Two computers on one account, with random edits and faults. SYNC_HISTORIES and SYNC_SEED choose the histories.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { folderKinds, type FolderKind } from '@contract/records/collections'
import type { Call } from '@contract/service/endpoints'
import { memberKey } from '@contract/tables/folders'
import { inProcessSandbox } from '../../../support/sandbox'
import { Computer, onServer, type Fate } from './computer'

const histories = Number(process.env.SYNC_HISTORIES ?? 100)

const time = { now: Date.UTC(2027, 0, 2) }
const sandbox = inProcessSandbox({ now: () => time.now })
sandbox.behaviour.rateLimits = false
Object.assign(sandbox.user, { savedAdCap: 1000, trackedBrandCap: 1000, dailyLimit: 1e9, monthlyLimit: 1e9 })
const ads = sandbox
  .truth()
  .slice(0, 4)
  .map(({ key }) => key)
const brands = [...new Set(sandbox.truth().map(({ brandId }) => brandId))].slice(0, 4)
const itemsOf = (kind: FolderKind) => (kind === 'ads' ? ads : brands)
/** Another way to type a brand, which the service answers with its id. */
const otherName = (kind: FolderKind, item: string) =>
  ({ ads: item, brands: `de.${item}`, spectre: `https://${item}` })[kind]
const trueName = (item: string) => item.replace(/^(de\.|https:\/\/)/, '')
const start = time.now

const weights = {
  happen: 16,
  add: 6,
  remove: 4,
  move: 4,
  create: 2,
  rename: 2,
  delete: 1,
  look: 3,
  tick: 3,
  offline: 2,
  restart: 2,
  settle: 1,
}
const fates: Fate[] = ['fine', 'fine', 'fine', 'fine', 'fine', 'lost-reply', 'lost-reply', 429, 500, 503]
const pick = fc.nat(59)
const step = fc.record({
  act: fc.oneof(...Object.entries(weights).map(([act, weight]) => ({ arbitrary: fc.constant(act), weight }))),
  who: fc.nat(1),
  picks: fc.tuple(pick, pick, pick),
})
type Step = { act: string; who: number; picks: [number, number, number] }

/** A folder keeps the first word of its name through every rename, which is how the model follows it. */
const tagOf = (name: string) => name.split(' ')[0]!
const serverFolders = (tag: string) => sandbox.accounts.folders.filter(({ name }) => tagOf(name) === tag)

/** What the users have asked for, and what must follow from it. */
class Model {
  /** Every request that a user's edit could explain, by computer. */
  readonly asked = [new Set<string>(), new Set<string>()]
  /** For `<tag>` or `<tag> <ad>`: what each computer last wished since both were in step. */
  wishes = new Map<string, Map<number, string | boolean>>()
  readonly deleted = new Map<string, 'surely' | 'maybe'>()
  /** For each computer's `<tag> <ad>`: where it was moved to. */
  readonly moves = new Map<string, string>()
  /** The moves whose ad was then taken out of its last folder by hand, which leaves nothing to wait for. */
  readonly released = new Set<string>()
  /** Each `<tag> <ad>` that the server has ever held. */
  readonly everHeld = new Set<string>()
  /** Each `<tag> <brand>` that was taken out under another name while a save or a move of it was open. It may stay. */
  readonly mayStay = new Set<string>()
  readonly faults: string[] = []

  constructor(readonly kind: FolderKind) {}

  wish(who: number, subject: string, value: string | boolean) {
    this.wishes.set(subject, (this.wishes.get(subject) ?? new Map()).set(who, value))
    this.asked[who]!.add(`${subject} ${value}`)
    this.moves.delete(`${who} ${subject}`)
    this.released.delete(`${who} ${subject}`)
  }

  release(who: number, tag: string, ad: string) {
    for (const [move, to] of this.moves) {
      const from = move.split(' ')[1]!
      if (to !== tag || move !== `${who} ${from} ${ad}` || this.released.has(move)) continue
      this.released.add(move)
      this.release(who, from, ad)
    }
  }

  /** Whether the ad has reached the end of its moves, or was taken out there by hand. */
  private hasArrived(who: number, tag: string, ad: string, seen: string[] = []): boolean {
    if (this.released.has(`${who} ${tag} ${ad}`)) return true
    const to = this.moves.get(`${who} ${tag} ${ad}`)
    if (to === undefined || this.everHeld.has(`${to} ${ad}`) || seen.includes(to)) return true
    return this.asked[who]!.has(`${to} ${ad} false`) && this.hasArrived(who, to, ad, [...seen, to])
  }

  inspect(who: number, { endpoint, params }: Call) {
    for (const { name } of sandbox.accounts.folders)
      for (const ad of onServer(sandbox, name)!) this.everHeld.add(`${tagOf(name)} ${ad}`)
    const { folder_id, name, ad_id, item_id, type, brand_id, url } = params as Record<string, string>
    const folder = sandbox.accounts.folders.find(({ id }) => id === folder_id)
    const tag = tagOf(folder?.name ?? name ?? '')
    const saved = sandbox.accounts.saved.find(({ id }) => id === item_id)
    const removed = saved?.brandId ?? `${saved?.platform}:${saved?.adId}`
    const needs: Partial<Record<string, string>> = {
      'folders.create': `${tag} ${name}`,
      'folders.rename': `${tag} ${name}`,
      'folders.delete': `${tag} deleted`,
      'folders.saveAd': `${tag} ${type}:${ad_id} true`,
      'folders.saveAdvertiser': `${tag} ${trueName(brand_id ?? '')} true`,
      'folders.trackBrand': `${tag} ${trueName(brand_id ?? url ?? '')} true`,
      'folders.remove': `${tag} ${removed} false`,
    }
    const need = needs[endpoint]
    if (!need || !tag) return
    if (!this.asked[who]!.has(need)) this.faults.push(`${endpoint} was not asked for: ${need}`)
    if (saved && !this.hasArrived(who, tag, removed))
      this.faults.push(`a move removed ${need} before its add`)
  }

  check(computers: Computer[]) {
    expect(this.faults).toEqual([])
    const listed = sandbox.accounts.folders.map(({ name }) => name).sort()
    expect(new Set(listed.map(tagOf)).size, 'no folder twice').toBe(listed.length)
    for (const computer of computers) {
      expect(computer.unsent).toEqual([])
      expect(computer.names.filter((name) => computer.standing(name)?.state !== 'gone')).toEqual(listed)
      for (const name of listed) expect(computer.items(name), name).toEqual(onServer(sandbox, name))
    }

    const lostTargets = [...this.moves]
      .filter(([, to]) => this.deleted.has(to))
      .map(([move]) => move.split(' ')[2])
    for (const [subject, byComputer] of this.wishes) {
      const [tag, ad] = subject.split(' ') as [string, string?]
      // A move to a folder that was then deleted may leave the ad where it was.
      if (this.deleted.has(tag) || lostTargets.includes(ad) || this.mayStay.has(subject)) continue
      const [folder] = serverFolders(tag)
      const outcome = ad ? onServer(sandbox, folder!.name)!.includes(ad) : folder?.name
      expect([...byComputer.values()], `the last wishes for ${subject}`).toContain(outcome)
    }
    for (const [tag, how] of this.deleted) if (how === 'surely') expect(serverFolders(tag)).toEqual([])
    this.wishes = new Map()
  }
}

async function settle(computers: Computer[], model: Model) {
  for (const computer of computers) computer.online = true
  // A failure makes sync wait some seconds, and the clock stands still here, so it takes another round.
  const hasWork = ({ unsent, runner }: Computer) => unsent.length > 0 || runner.state().trouble
  for (let round = 0; round < 2 || computers.some(hasWork); round++) {
    if (round > 6) break
    for (const computer of computers) await computer.sync()
  }
  await computers[0]!.sync()
  model.check(computers)
}

function edit({ act, who, picks: [a, b, c] }: Step, computers: Computer[], model: Model, serial: number) {
  const computer = computers[who]!
  const names = computer.names.filter((name) => computer.standing(name)?.state !== 'gone')
  const [name, other] = [names[a % names.length], names[b % names.length]]
  if (act === 'create' || !name || !other) {
    // Both computers may make "both", which has to end as one folder.
    const fresh = c % 2 === 0 && !computer.names.includes('both') ? 'both' : `f${serial}`
    model.wish(who, fresh, fresh)
    return computer.create(fresh, model.kind)
  }

  const tag = tagOf(name)
  const held = computer.items(name).map(trueName)
  const choices = act === 'add' ? itemsOf(model.kind).filter((each) => !held.includes(each)) : held
  const ad = choices[c % choices.length]
  const rows = computer.items(name).filter((item) => trueName(item) === ad)
  const intentOn = (item = '') => computer.ledger.intents.get(memberKey(computer.folder(name).key, item))
  const isLeaving = intentOn(ad)?.action === 'remove'
  if (rows.some((item) => item !== ad && (intentOn(item)?.unsure ?? isLeaving)))
    model.mayStay.add(`${tag} ${ad}`)
  // A create whose reply was lost is found again by its name alone, so nobody else renames or deletes it meanwhile.
  const rival = computers[1 - who]!
  const isFixed =
    tag === 'both' ||
    [...rival.ledger.folders.values()].some(
      (each) => tagOf(each.name) === tag && !rival.ledger.mirrors.get(each.key)?.serverId,
    )

  if (act === 'add' && ad) {
    model.wish(who, `${tag} ${ad}`, true)
    computer.add(name, b % 2 === 0 ? ad : otherName(model.kind, ad))
  } else if (act === 'remove' && ad) {
    model.wish(who, `${tag} ${ad}`, false)
    model.release(who, tag, ad)
    computer.remove(name, ...rows)
  } else if (act === 'move' && ad && other !== name) {
    if (rows.some((item) => !computer.holds(other, item))) model.wish(who, `${tagOf(other)} ${ad}`, true)
    model.wish(who, `${tag} ${ad}`, false)
    model.moves.set(`${who} ${tag} ${ad}`, tagOf(other))
    // An earlier removal under its own name does not wait for this move.
    if (isLeaving) model.released.add(`${who} ${tag} ${ad}`)
    computer.move(name, other, ...rows)
  } else if (act === 'rename' && !isFixed) {
    model.wish(who, tag, `${tag} v${serial}`)
    computer.rename(name, `${tag} v${serial}`)
  } else if (act === 'delete' && !isFixed) {
    const isKnownThere = computer.ledger.mirrors.get(computer.folder(name).key)?.serverId
    model.asked[who]!.add(`${tag} deleted`)
    model.deleted.set(tag, isKnownThere ? 'surely' : (model.deleted.get(tag) ?? 'maybe'))
    computer.delete(name)
  }
}

async function play(kind: FolderKind, steps: Step[]) {
  time.now = start
  Object.assign(sandbox.accounts, { folders: [], saved: [] })
  sandbox.requests.length = 0
  sandbox.addFolder({ name: 'old', kind, items: itemsOf(kind).slice(0, 2) })
  sandbox.addFolder({ name: 'older', kind, items: itemsOf(kind).slice(1, 3) })
  const model = new Model(kind)
  const computers = ['laptop', 'desktop'].map((device) => new Computer(sandbox, sandbox.key, device))
  for (const [who, computer] of computers.entries()) {
    computer.onRequest = (call) => model.inspect(who, call)
    await computer.run()
  }

  for (const [serial, each] of steps.entries()) {
    const {
      act,
      who,
      picks: [a, b, c],
    } = each
    const computer = computers[who]!
    time.now += 500
    if (act === 'happen')
      for (let count = 0; count <= c % 6; count++)
        await computer.step(a + count, fates[(b + 3 * count) % fates.length])
    else if (act === 'look') computer.runner.syncNow()
    else if (act === 'offline') computer.online = !computer.online
    else if (act === 'restart') computer.restart()
    else if (act === 'settle') await settle(computers, model)
    else if (act === 'tick') {
      time.now += a * 1000
      computer.runner.tick()
    } else edit(each, computers, model, serial)
  }
  await settle(computers, model)
}

test.each(folderKinds)(
  'two computers end alike with every change to %s folders kept, none doubled and none unasked',
  { timeout: histories * 1000 },
  async (kind) => {
    const history = fc.array(step, { minLength: 10, maxLength: 70, size: 'max' })
    await fc.assert(
      fc.asyncProperty(history, (steps) => play(kind, steps)),
      {
        seed: Number(process.env.SYNC_SEED ?? 20270102),
        numRuns: histories,
        // Shrinking a long history outlasts the timeout, which would hide the failure itself.
        endOnFailure: true,
      },
    )
  },
)

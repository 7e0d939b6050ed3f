import { beforeEach, describe, expect, test } from 'vitest'
import { lookAgain } from '@renderer/engine/folders/sync/decisions'
import { inProcessSandbox, meteredCount, type Controls, type SandboxOptions } from '../../../support/sandbox'
import { Computer, onServer } from './computer'

const minute = 60_000
let sandbox: Controls
let ads: string[]
let a: string, b: string, c: string

function openSandbox(options: Partial<SandboxOptions> = {}) {
  sandbox = inProcessSandbox({ now: () => Date.UTC(2027, 0, 2), ...options })
  sandbox.behaviour.rateLimits = false
  sandbox.user.savedAdCap = 1000
  ads = sandbox.truth().map(({ key }) => key)
  ;[a, b, c] = ads.slice(0, 3).sort() as [string, string, string]
}
beforeEach(() => openSandbox())

/** A computer that has mirrored the account. Requests are counted from here. */
async function inStep() {
  const computer = new Computer(sandbox)
  await computer.run()
  sandbox.requests.length = 0
  return computer
}
const paidFor = () => sandbox.requests.filter(({ metered }) => metered).map(({ endpoint }) => endpoint)
const writes = () =>
  sandbox.requests
    .map(({ endpoint }) => endpoint.replace('folders.', ''))
    .filter((name) => /^(create|rename|delete|save|track|remove)/.test(name))

function shared(name: string, grant: 'view' | 'edit', items: string[] = []) {
  return sandbox.addFolder({
    name,
    items,
    ownerId: sandbox.addUser().id,
    grants: { [sandbox.user.id]: grant },
  })
}

describe('mirroring', () => {
  test('an empty folder list loses nothing and deletes nothing', async () => {
    shared('Theirs', 'edit', [a, b])
    const computer = await inStep()
    sandbox.behaviour.listsSharedFolders = false
    await computer.sync()
    expect(computer.items('Theirs')).toEqual([a, b])
    expect(computer.standing('Theirs')?.state).toBe('synced')
    expect(writes()).toEqual([])
  })

  test('when page 2 of 3 fails, page 1 stays and is not paid for again', async () => {
    openSandbox({ ads: 400 })
    sandbox.addFolder({ name: 'Big', items: ads.slice(0, 250) })
    sandbox.inject({ endpoint: 'folders.ads', fault: 500, after: 1 })
    const computer = new Computer(sandbox)
    await computer.run()
    expect(computer.items('Big')).toHaveLength(100)
    await computer.wait(10_000)
    expect(computer.items('Big')).toHaveLength(250)
    expect(
      sandbox.requests
        .filter(({ endpoint }) => endpoint === 'folders.ads')
        .map(({ url }) => /page=(\d)/.exec(url)![1]),
    ).toEqual(['1', '2', '2', '3'])
  })

  test('a folder of 40 that resolves to 25 loses nothing, and costs nothing more until the user asks', async () => {
    sandbox.addFolder({
      name: 'Old',
      items: [...ads.slice(0, 25), ...Array.from({ length: 15 }, (_, at) => `meta:${at + 1}`)],
    })
    const computer = await inStep()
    computer.restart()
    await computer.sync()
    await computer.wait(48 * 60 * minute)
    expect(computer.items('Old')).toHaveLength(25)
    expect(computer.standing('Old')).toEqual({ state: 'synced', unresolved: 15 })
    expect(onServer(sandbox, 'Old')).toHaveLength(40)
    expect(paidFor()).toEqual([])

    computer.apply(lookAgain(computer.ledger, computer.folder('Old').key))
    await computer.run()
    expect(paidFor()).toEqual(['folders.ads'])
  })

  test('a kept ad that the service no longer resolves stays in its folder', async () => {
    sandbox.addFolder({ name: 'Old', items: ['meta:1', a] })
    const computer = new Computer(sandbox)
    computer.kept.add('meta:1')
    await computer.run()
    expect(computer.holds('Old', 'meta:1')).toBe(true)
  })

  test('a few additions to a big folder cost one request, and none if the library has them', async () => {
    openSandbox({ ads: 600 })
    const big = sandbox.addFolder({ name: 'Big', items: ads.slice(0, 450) })
    const computer = await inStep()
    sandbox.addItems(big, ads.slice(450, 453))
    await computer.sync()
    computer.kept.add(ads[460]!)
    sandbox.addItems(big, [ads[460]!])
    await computer.sync()
    expect(computer.items('Big')).toHaveLength(454)
    expect(paidFor()).toEqual(['folders.ads'])
  })

  test('an item removed on the server leaves the folder and stays in the library, beside the user’s own changes', async () => {
    const folder = sandbox.addFolder({ name: 'Hooks', items: [a, b] })
    const computer = await inStep()
    computer.online = false
    computer.add('Hooks', c)
    await computer.run()
    folder.items.pop()
    folder.name = 'Best hooks'
    computer.online = true
    await computer.wait(minute)
    expect(computer.items('Best hooks')).toEqual([b, c])
    expect(onServer(sandbox, 'Best hooks')).toEqual([b, c])
    expect(computer.kept.has(a)).toBe(true)
  })

  test('a shared folder whose own GET answers 404 stays as a local one', async () => {
    const folder = shared('Theirs', 'edit', [a])
    const computer = await inStep()
    folder.grants = {}
    computer.add('Theirs', b)
    await computer.sync()
    expect(computer.standing('Theirs')?.state).toBe('gone')
    expect(computer.items('Theirs')).toEqual([a, b])
    expect(computer.unsent).toEqual([])
  })

  test('a folder that is deleted while its ads are being looked up is found to be gone', async () => {
    const folder = sandbox.addFolder({ name: 'Hooks', items: [a] })
    const computer = new Computer(sandbox)
    await computer.run('folders.ads')
    sandbox.deleteFolder(folder)
    await computer.run()
    await computer.sync()
    expect(computer.standing('Hooks')?.state).toBe('gone')
  })

  test('emptying the trash writes nothing, and the ad does not come back', async () => {
    sandbox.addFolder({ name: 'Hooks', items: [a, b] })
    const computer = await inStep()
    computer.emptyFromTrash(a)
    sandbox.addFolder({ name: 'More', items: [a] })
    computer.restart()
    await computer.sync()
    expect([computer.items('Hooks'), computer.items('More')]).toEqual([[b], []])
    expect(onServer(sandbox, 'Hooks')).toEqual([a, b])
    expect(paidFor()).toEqual([])
  })

  test('brand folders are mirrored free of charge, and resolved once when opened', async () => {
    const brand = sandbox.truth()[0]!.brandId
    sandbox.addFolder({ name: 'Rivals', kind: 'spectre', items: [brand, 'closed.example'] })
    const computer = new Computer(sandbox)
    await computer.run()
    expect(computer.items('Rivals')).toEqual([brand, 'closed.example'].sort())
    expect(meteredCount(sandbox)).toBe(0)
    computer.runner.setOpen(computer.folder('Rivals').key)
    await computer.sync()
    await computer.sync()
    expect(
      [...computer.ledger.savedItems.values()].map((saved) => saved.brand?.id ?? saved.unresolved).sort(),
    ).toEqual([brand, 'not_indexed'].sort())
    expect(paidFor()).toEqual(['folders.brands'])
  })

  test('100 folders on Starter take under a third of the hour’s requests, and each has its turn', async () => {
    openSandbox({ tier: 'starter' })
    const folders = Array.from({ length: 100 }, (_, at) => sandbox.addFolder({ name: `Folder ${at}` }))
    const computer = await inStep()
    for (let hours = 0; hours < 5; hours++) {
      computer.runner.setOpen(computer.folder('Folder 7').key)
      for (let ticks = 0; ticks < 120; ticks++) await computer.wait(30_000)
    }
    const looks = sandbox.requests.flatMap(({ params }) => params?.folder_id ?? [])
    expect(sandbox.requests.length / 5).toBeLessThan(100)
    expect(new Set(looks).size).toBe(100)
    expect(looks.filter((id) => id === folders[7]!.id).length).toBeGreaterThan(100)
    expect(paidFor()).toEqual([])

    sandbox.requests.length = 0
    for (let minutes = 0; minutes < 24 * 60; minutes++) await computer.wait(minute)
    expect(sandbox.requests.length, 'in a day left alone').toBeLessThan(450)
  })

  test('on focus the open folder is looked at first, and switching windows all the time adds little', async () => {
    openSandbox({ tier: 'starter' })
    const folders = Array.from({ length: 20 }, (_, at) => sandbox.addFolder({ name: `Folder ${at}` }))
    const computer = await inStep()
    computer.runner.setOpen(computer.folder('Folder 7').key)
    for (let times = 0; times < 360; times++) {
      sandbox.advance(10_000)
      computer.runner.wake()
      await computer.wait(0)
    }
    expect(sandbox.requests[0]!.params!.folder_id).toBe(folders[7]!.id)
    expect(sandbox.requests.length).toBeLessThan(150)
  })
})

describe('sending', () => {
  test('offline, add then remove sends nothing and three renames send one', async () => {
    sandbox.addFolder({ name: 'Hooks', items: [b] })
    const computer = await inStep()
    computer.online = false
    computer.add('Hooks', a)
    await computer.run()
    computer.remove('Hooks', a, b)
    computer.add('Hooks', b)
    for (const [from, to] of [
      ['Hooks', 'One'],
      ['One', 'Two'],
      ['Two', 'Three'],
    ])
      computer.rename(from!, to!)
    await computer.run()
    computer.restart()
    computer.online = true
    await computer.run()
    expect(writes()).toEqual(['rename'])
    expect(onServer(sandbox, 'Three')).toEqual([b])
  })

  test('a request that still waits for its turn is called off when the user takes the change back', async () => {
    sandbox.addFolder({ name: 'Hooks' })
    const computer = await inStep()
    computer.add('Hooks', a)
    await computer.run('folders.saveAd')
    computer.remove('Hooks', a)
    await computer.run()
    expect([writes(), computer.unsent]).toEqual([[], []])
  })

  test('each write bucket has a request out at the same time', async () => {
    for (const name of ['One', 'Two', 'Three']) sandbox.addFolder({ name, items: [a] })
    const computer = await inStep()
    computer.add('One', b, c)
    computer.remove('One', a)
    computer.rename('Two', 'Second')
    computer.delete('Three')
    computer.create('Four')
    computer.create('Rivals', 'brands')
    while (computer.pending.some(({ call }) => !call))
      await computer.step(computer.pending.findIndex(({ call }) => !call))
    await computer.run('folders.saveAd')
    expect(computer.pending.map(({ call }) => call?.endpoint.replace('folders.', '')).sort()).toEqual([
      'create',
      'create',
      'delete',
      'remove',
      'rename',
      'saveAd',
    ])
  })

  test('a create whose reply is lost gives one folder, even if it was renamed meanwhile', async () => {
    const computer = await inStep()
    sandbox.inject({ endpoint: 'folders.create', fault: 'lost-reply' })
    sandbox.inject({ endpoint: 'folders.list', fault: 503 })
    computer.create('Hooks')
    computer.add('Hooks', a)
    await computer.run()
    computer.rename('Hooks', 'Best hooks')
    await computer.wait(minute)
    expect(sandbox.accounts.folders).toHaveLength(1)
    expect(computer.names).toEqual(['Best hooks'])
    expect(onServer(sandbox, 'Best hooks')).toEqual([a])
  })

  test('a 409 adopts the folder on create and asks on rename', async () => {
    const computer = await inStep()
    sandbox.addFolder({ name: 'Hooks', items: [a] })
    computer.create('Hooks')
    computer.add('Hooks', b)
    await computer.run()
    expect(sandbox.requests[0]!.status).toBe(409)
    expect([computer.items('Hooks'), onServer(sandbox, 'Hooks')]).toEqual([
      [a, b],
      [a, b],
    ])

    sandbox.addFolder({ name: 'Taken' })
    computer.rename('Hooks', 'Taken')
    await computer.wait(60 * minute)
    expect(computer.unsent).toEqual(['rename 1 refused'])
    computer.decide('discard', 'rename')
    expect(computer.names).toEqual(['Hooks', 'Taken'])
  })

  test('at the cap items stay marked, one request is spent, and what the cap does not count still goes', async () => {
    sandbox.user.savedAdCap = 2
    sandbox.addFolder({ name: 'One', items: [a, b] })
    sandbox.addFolder({ name: 'Two' })
    const computer = await inStep()
    computer.add('One', ...ads.slice(3, 13))
    await computer.run()
    computer.add('Two', c, a)
    computer.remove('One', b)
    await computer.wait(60 * minute)
    computer.add('One', b)
    computer.restart()
    await computer.sync()
    expect(sandbox.requests.filter(({ status }) => status === 429)).toHaveLength(1)
    expect([onServer(sandbox, 'One'), onServer(sandbox, 'Two')]).toEqual([[a, b], [a]])
    expect(computer.unsent).toEqual(['add 10 cap', 'add 1 cap'])
    expect(computer.items('One')).toHaveLength(12)

    await computer.wait(24 * 60 * minute)
    expect(sandbox.requests.filter(({ status }) => status === 429)).toHaveLength(2)
    sandbox.user.savedAdCap = 100
    computer.decide('retry', 'add')
    await computer.run()
    expect(computer.unsent).toEqual([])
  })

  test('at the cap, copying from someone else’s folder costs one request and not one an ad', async () => {
    sandbox.user.savedAdCap = 1
    sandbox.addFolder({ name: 'Own', items: [a] })
    sandbox.addFolder({ name: 'Copies' })
    shared('Theirs', 'view', ads.slice(3, 13))
    const computer = await inStep()
    computer.add('Copies', ...ads.slice(3, 13), a)
    await computer.sync()
    expect([computer.unsent, onServer(sandbox, 'Copies'), writes()]).toEqual([
      ['add 10 cap'],
      [a],
      ['saveAd', 'saveAd'],
    ])
  })

  test('at the folder cap a new folder waits, and goes once another is deleted', async () => {
    sandbox.user.folderCap = 1
    sandbox.addFolder({ name: 'Old' })
    const computer = await inStep()
    computer.create('New')
    computer.add('New', a)
    await computer.sync()
    expect(computer.unsent).toEqual(['create 1 cap', 'add 1 folder'])
    computer.delete('Old')
    await computer.run()
    expect(onServer(sandbox, 'New')).toEqual([a])
  })

  test('a move removes on the server only after its add succeeded, and goes back if that is discarded', async () => {
    sandbox.addFolder({ name: 'Mine', items: [a] })
    shared('Theirs', 'view')
    const computer = await inStep()
    computer.move('Mine', 'Theirs', a)
    await computer.sync()
    expect(onServer(sandbox, 'Mine')).toEqual([a])
    expect(computer.unsent).toEqual(['add 1 view-only', 'remove 1 move'])
    computer.decide('discard', 'add')
    await computer.run()
    expect([computer.items('Mine'), computer.items('Theirs'), writes()]).toEqual([[a], [], ['saveAd']])
  })

  test('a forbidden save marks the folder view-only and keeps the additions here', async () => {
    shared('Theirs', 'view', [a])
    const computer = await inStep()
    computer.add('Theirs', b, c)
    await computer.sync()
    expect(computer.standing('Theirs')?.state).toBe('view-only')
    expect(computer.items('Theirs')).toEqual([a, b, c])
    expect(writes()).toEqual(['saveAd'])
  })

  test('a forbidden delete brings the folder back, and it can still be edited', async () => {
    shared('Theirs', 'edit', [a])
    const computer = await inStep()
    computer.delete('Theirs')
    await computer.run()
    computer.add('Theirs', b)
    await computer.run()
    expect([computer.items('Theirs'), onServer(sandbox, 'Theirs')]).toEqual([
      [a, b],
      [a, b],
    ])
    expect(computer.unsent).toEqual(['delete 1 refused'])
  })

  test('a 404 on a save parks that change and the folder stays synced', async () => {
    shared('Theirs', 'edit', [a])
    sandbox.behaviour.ownersOnly = true
    const computer = await inStep()
    computer.add('Theirs', b)
    await computer.wait(60 * minute)
    await computer.sync()
    expect([computer.unsent, writes(), computer.standing('Theirs')?.state]).toEqual([
      ['add 1 refused'],
      ['saveAd'],
      'synced',
    ])
  })

  test('one ad that always fails does not hold up the rest', async () => {
    sandbox.addFolder({ name: 'Hooks' })
    const computer = await inStep()
    computer.onRequest = ({ params }) =>
      'ad_id' in params && a.endsWith(`:${params.ad_id}`) && sandbox.inject({ fault: 500 })
    computer.add('Hooks', a, b, c)
    for (let ticks = 0; ticks < 6; ticks++) await computer.wait(5000)
    expect(onServer(sandbox, 'Hooks')).toEqual([b, c])
  })

  test('an account with no collections leaves everything working locally', async () => {
    sandbox.addFolder({ name: 'Hooks' })
    const computer = await inStep()
    sandbox.user.linked = false
    computer.add('Hooks', a, b)
    await computer.run()
    await computer.wait(60 * minute)
    expect([computer.items('Hooks'), computer.unsent, writes()]).toEqual([
      [a, b],
      ['add 2 no-collections'],
      ['saveAd'],
    ])
    sandbox.user.linked = true
    await computer.sync()
    expect(onServer(sandbox, 'Hooks')).toEqual([a, b])
  })

  test('a brand tracked by its site’s address becomes the brand, once', async () => {
    sandbox.user.trackedBrandCap = 5
    const brand = sandbox.truth()[0]!.brandId
    const page = 'https://www.facebook.com/ads/library/?view_all_page_id=42'
    const computer = await inStep()
    computer.create('Rivals', 'spectre')
    computer.add('Rivals', `https://${brand}`, page, 'nobody.example')
    await computer.sync()
    expect(computer.items('Rivals')).toEqual([brand, page, 'nobody.example'].sort())
    expect(onServer(sandbox, 'Rivals')).toEqual([brand, page].sort())
    expect(computer.unsent).toEqual(['add 1 refused'])
  })

  test('a saved link is looked up once: it merges with a catalogue ad, or stays a link', async () => {
    sandbox.addFolder({ name: 'Hooks' })
    const ad = ads.find((key) => key.startsWith('meta:'))!
    const [known, outside] = [
      `url:https://www.facebook.com/ads/library/?id=${ad.slice(5)}`,
      'url:https://blog.example/ad',
    ]
    const computer = await inStep()
    computer.add('Hooks', known, outside)
    await computer.run()
    sandbox.requests.length = 0
    await computer.sync()
    expect(computer.merged).toEqual([[known, ad]])
    expect(computer.holds('Hooks', outside)).toBe(true)
    expect(paidFor()).toEqual([])
  })
})

describe('folders and accounts', () => {
  test('undoing a deletion sends nothing if it had not left, and makes the folder anew if it had', async () => {
    sandbox.addFolder({ name: 'Hooks', items: [a, b] })
    const computer = await inStep()
    computer.delete('Hooks')()
    await computer.run()
    expect(writes()).toEqual([])

    const undo = computer.delete('Hooks')
    await computer.run()
    expect(sandbox.accounts.folders).toEqual([])
    undo()
    await computer.sync()
    expect([computer.names, onServer(sandbox, 'Hooks')]).toEqual([['Hooks'], [a, b]])
  })

  test('a deletion that the user has not confirmed is not sent', async () => {
    sandbox.addFolder({ name: 'Hooks', items: [a] })
    const computer = await inStep()
    computer.delete('Hooks', false)
    await computer.sync()
    expect([writes(), computer.unsent]).toEqual([[], ['delete 1 unconfirmed']])
    computer.decide('discard', 'delete')
    expect(computer.items('Hooks')).toEqual([a])
  })

  test('a folder taken off sync leaves its copy alone, and joins it again later', async () => {
    const folder = sandbox.addFolder({ name: 'Hooks', items: [a] })
    const computer = await inStep()
    computer.setSynced('Hooks', false)
    computer.add('Hooks', b)
    sandbox.addItems(folder, [c])
    await computer.sync()
    expect([computer.names, computer.items('Hooks'), writes()]).toEqual([['Hooks'], [a, b], []])
    computer.setSynced('Hooks', true)
    await computer.run()
    expect([computer.items('Hooks'), onServer(sandbox, 'Hooks'), writes()]).toEqual([
      [a, b, c],
      [a, b, c],
      ['saveAd'],
    ])
  })

  test('pending changes go to no other account, and resume with a new key of their own', async () => {
    sandbox.addFolder({ name: 'Hooks', items: [a] })
    const computer = await inStep()
    computer.add('Hooks', b)
    computer.create('New')
    await computer.run('folders.create')
    computer.key = sandbox.addKey(sandbox.addUser())
    computer.runner.restart(true)
    await computer.run()
    await computer.sync()
    expect(sandbox.accounts.folders).toHaveLength(1)
    expect(computer.standing('Hooks')?.state).toBe('other-account')
    expect(computer.items('Hooks')).toEqual([a, b])
    expect(writes()).toEqual([])

    computer.key = sandbox.addKey()
    computer.runner.restart(true)
    await computer.run()
    expect([onServer(sandbox, 'Hooks'), onServer(sandbox, 'New')]).toEqual([[a, b], []])
  })

  test('changes that another computer left in the library wait for the user’s word', async () => {
    sandbox.addFolder({ name: 'Hooks' })
    const computer = await inStep()
    computer.add('Hooks', a)
    computer.device = 'desktop'
    computer.restart()
    computer.add('Hooks', b)
    await computer.sync()
    expect([onServer(sandbox, 'Hooks'), computer.unsent]).toEqual([[b], ['add 1 foreign']])
    computer.decide('retry', 'add')
    await computer.run()
    expect(onServer(sandbox, 'Hooks')).toEqual([a, b])
  })
})

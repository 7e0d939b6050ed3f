import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { keep, picture } from '../library/library-folder'
import { exportRig, item, readZip } from './rig'

const ads = (count: number) => Array.from({ length: count }, (_, at) => item(String(at + 1)))
const withCsv = { include: ['media', 'csv'] }

test('exporting again adds only what is new, even under another template', async () => {
  const rig = await exportRig()
  await rig.download(ads(3))
  expect(await rig.run(ads(2), withCsv)).toMatchObject({ written: 3, already: 0 })
  expect(await rig.run(ads(2), withCsv)).toMatchObject({ written: 0, already: 3 })

  rig.place.chosen = join(rig.out, 'Refs')
  expect(await rig.run(ads(3), { ...withCsv, template: 'New {id}' })).toMatchObject({
    written: 2,
    already: 2,
  })
  expect(rig.files()).toEqual(['New 3.png', 'Sale 1.png', 'Sale 2.png', 'ads (2).csv', 'ads.csv'])
  expect(rig.read('ads (2).csv').match(/\w+ \d\.png/g)).toEqual(['Sale 1.png', 'Sale 2.png', 'New 3.png'])
})

test('a file of the same name is left alone, and one with the same bytes is not copied twice', async () => {
  const rig = await exportRig()
  await rig.download(ads(2))
  mkdirSync(join(rig.out, 'Refs'))
  writeFileSync(join(rig.out, 'Refs', 'SALE 1.png'), 'the editor’s own')
  writeFileSync(join(rig.out, 'Refs', 'Sale 2.png'), picture('meta:2'))
  expect(await rig.run(ads(2))).toMatchObject({ written: 1, already: 1 })
  expect(rig.files()).toEqual(['SALE 1.png', 'Sale 1 (2).png', 'Sale 2.png'])
  expect(rig.read('SALE 1.png')).toBe('the editor’s own')
})

test('a file deleted from the export comes back, and the others stay', async () => {
  const rig = await exportRig()
  await rig.download(ads(3))
  await rig.run(ads(3), { template: 'Same' })
  rmSync(join(rig.out, 'Refs', 'Same (2).png'))
  expect(await rig.run(ads(3), { template: 'Same' })).toMatchObject({ written: 1, already: 2 })
  expect(readFileSync(join(rig.out, 'Refs', 'Same (2).png'))).toEqual(picture('meta:2'))
})

test('a copy that was cut short is made again, and one that the editor has changed is not', async () => {
  const rig = await exportRig()
  await rig.download(ads(3))
  await rig.run(ads(3))
  truncateSync(join(rig.out, 'Refs', 'Sale 1.png'), 20)
  truncateSync(join(rig.out, 'Refs', 'Sale 2.png'), 0)
  writeFileSync(join(rig.out, 'Refs', 'Sale 3.png'), 'cropped')
  expect(await rig.run(ads(3))).toMatchObject({ written: 2, already: 1 })
  expect(readFileSync(join(rig.out, 'Refs', 'Sale 1 (2).png'))).toEqual(picture('meta:1'))
  expect(readFileSync(join(rig.out, 'Refs', 'Sale 2 (2).png'))).toEqual(picture('meta:2'))
  expect(await rig.run(ads(3))).toMatchObject({ written: 0, already: 3 })
})

test('an ad whose file was deleted comes back, though another has taken its name since', async () => {
  const rig = await exportRig()
  const [first, second] = [item('1'), item('2')]
  await rig.download([first, second])
  await rig.run([first], { template: '{number}' })
  rmSync(join(rig.out, 'Refs', '01.png'))
  await rig.run([second], { template: '{number}' })
  expect(await rig.run([first, second], { template: '{number}' })).toMatchObject({ written: 1, already: 1 })
  expect(rig.files().map((path) => readFileSync(join(rig.out, 'Refs', path)))).toEqual([
    picture('meta:1'),
    picture('meta:2'),
  ])
})

test('ads that are not downloaded, lack their video or were damaged are named, and still listed', async () => {
  const rig = await exportRig()
  const items = [item('1'), item('2', { format: 'video' }), item('3'), item('4')]
  await rig.download(items.slice(0, 3))
  truncateSync(rig.library.findFile('meta:3', 'picture')!.absolutePath, 10)
  expect(await rig.run(items, { include: ['media', 'covers', 'json'] })).toMatchObject({
    missing: ['meta:2', 'meta:4'],
    lost: ['meta:3'],
  })
  expect(rig.files()).toEqual(['Sale 1.png', 'Sale 2 cover.png', 'ads.json'])
  expect(JSON.parse(rig.read('ads.json'))).toHaveLength(4)
})

test('an attachment that has gone from the library is told, if attachments were asked for', async () => {
  const rig = await exportRig()
  const role = 'attachment-1'
  const items = [item('1', {}, { attachments: [role] })]
  await rig.download(items)
  await keep(rig.library, 'meta:1', 'frame', { role })
  rmSync(rig.library.findFile('meta:1', role)!.absolutePath)
  expect(await rig.run(items)).toMatchObject({ lost: [] })
  expect(await rig.run(items, { include: ['media', 'attachments'] })).toMatchObject({ lost: ['meta:1'] })
})

test('a file that leaves the library while it waits its turn is not blamed on the target', async () => {
  const rig = await exportRig()
  await rig.download(ads(1))
  await rig.begin(1)
  const { findFile } = rig.library
  vi.spyOn(rig.library, 'findFile').mockImplementation((key, role) => {
    const kept = findFile(key, role)
    if (kept) queueMicrotask(() => rmSync(kept.absolutePath))
    return kept
  })
  await expect(rig.complete(ads(1))).rejects.toThrow(/went from your library/)
})

test.skipIf(process.platform !== 'linux')(
  'a full drive leaves no half file, and the next export completes it',
  async () => {
    const rig = await exportRig()
    const transcript = { segments: [{ start: 0, end: 1, text: 'Hello' }] }
    const items = [item('1', {}, { transcript }), ...ads(4).slice(1)]
    const choices = { include: ['media', 'transcripts'] }
    await rig.download(items)
    await rig.begin(4, choices)
    symlinkSync('/dev/full', join(rig.out, 'Refs', '.swipekeep-unfinished', 'draft-1'))
    await expect(rig.complete(items)).rejects.toMatchObject({ code: 'disk_full' })
    for (const path of rig.files())
      expect(readFileSync(join(rig.out, 'Refs', path))).toEqual(picture(`meta:${/\d/.exec(path)}`))
    await rig.run(items, choices)
    expect(rig.files()).toEqual(['Sale 1.png', 'Sale 1.srt', 'Sale 2.png', 'Sale 3.png', 'Sale 4.png'])
  },
)

test('a file that another program makes during the export is not overwritten', async () => {
  const rig = await exportRig()
  await rig.download(ads(3))
  await rig.begin(3)
  writeFileSync(join(rig.out, 'Refs', 'Sale 2.png'), 'theirs')
  await expect(rig.complete(ads(3))).rejects.toThrow(/Something else has just made/)
  await rig.run(ads(3))
  expect(rig.files()).toEqual(['Sale 1.png', 'Sale 2 (2).png', 'Sale 2.png', 'Sale 3.png'])
  expect(rig.read('Sale 2.png')).toBe('theirs')
})

test('an export that fails leaves no list that names a file which is not there', async () => {
  const rig = await exportRig()
  await rig.download(ads(5))
  await rig.begin(5, withCsv)
  writeFileSync(join(rig.out, 'Refs', 'Sale 5.png'), 'theirs')
  await expect(rig.complete(ads(5))).rejects.toThrow(/Something else has just made/)
  expect(rig.files()).not.toContain('ads.csv')
})

test('hundreds of files in folders of their own each arrive whole, and are counted', async () => {
  const rig = await exportRig()
  const items = ads(330).map(({ ad }, at) => item(ad.id, { brands: [`brand${at % 7}`] }))
  await rig.download(items)
  expect(await rig.run(items, { template: '{brand}/{id}' })).toMatchObject({ written: 330, already: 0 })
  for (const { ad } of items)
    expect(readFileSync(join(rig.out, 'Refs', ad.brands[0]!, `${ad.id}.png`))).toEqual(picture(ad.key))
  expect(await rig.run(items)).toMatchObject({ written: 0, already: 330 })
})

test('a ZIP holds every file whole, and a second one gets a number', async () => {
  const rig = await exportRig()
  const items = [...ads(4), item('5', { headline: 'Café 日本語' })]
  await rig.download(items)
  const choices = { ...withCsv, to: 'zip', template: '{brand}/{headline} {id}' }
  const entries = readZip((await rig.run(items, choices)).path)
  expect([...entries.keys()]).toEqual([
    ...items.map(({ ad }) => `acme.example/${ad.headline} ${ad.id}.png`),
    'ads.csv',
  ])
  expect(entries.get('acme.example/Sale 3.png')).toEqual(picture('meta:3'))
  await rig.run(items, choices)
  expect(readdirSync(rig.out).sort()).toEqual(['Refs (2).zip', 'Refs.zip'])
})

test.each(['zip', 'folder'])('cancelling an export to a %s leaves nothing unfinished', async (to) => {
  const rig = await exportRig()
  await rig.download(ads(6))
  await rig.begin(6, { ...withCsv, to })
  await rig.main['export.add']({ items: ads(2) })
  const adding = expect(rig.main['export.add']({ items: ads(6).slice(2) })).rejects.toMatchObject({
    code: 'cancelled',
  })
  await rig.main['export.cancel'](undefined)
  await adding
  if (to === 'zip') expect(readdirSync(rig.out)).toEqual([])
  else expect(rig.files()).toEqual(['Sale 1.png', 'Sale 2.png'])
  expect(await rig.run(ads(6), { to })).toMatchObject({ missing: [] })
})

test('closing the dialog, or choosing the library itself, writes nothing', async () => {
  const rig = await exportRig()
  rig.place.chosen = undefined
  await expect(rig.run(ads(1))).rejects.toMatchObject({ code: 'cancelled' })
  rig.place.chosen = join(rig.libraryPath, 'media')
  await expect(rig.run(ads(1))).rejects.toThrow(/inside your library/)
  expect(readdirSync(rig.out)).toEqual([])
})

test('a brief goes into a ZIP with its page, and each folder export gets a folder of its own', async () => {
  const rig = await exportRig()
  const items = [
    item('1', { landingUrl: 'javascript:alert(1)', sourceUrl: 'https://ads.example/?id=1&a="b"' }),
    item('2'),
  ]
  await rig.download(items.slice(0, 1))
  const brief = {
    title: 'Refs',
    notes: '<script>alert(1)</script>',
    references: items.map((item) => ({ item, comment: '' })),
  }
  const { path, missing } = await rig.main['export.brief']({ ...brief, to: 'zip' })
  expect(missing).toEqual(['meta:2'])
  const entries = readZip(path)
  expect([...entries.keys()]).toEqual(['media/01 acme.example Sale.png', 'index.html'])
  const page = entries.get('index.html')!.toString()
  expect(page).toContain('&lt;script&gt;alert(1)')
  expect(page.match(/href="[^"]*"/g)).toEqual([
    'href="https://ads.example/?id=1&amp;a=%22b%22"',
    'href="media/01%20acme.example%20Sale.png"',
  ])

  await rig.main['export.brief']({ ...brief, to: 'folder' })
  await rig.main['export.brief']({ ...brief, to: 'folder' })
  expect(readdirSync(rig.out).sort()).toEqual(['Refs', 'Refs (2)', 'Refs.zip'])
})

import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { csvLines } from '@main/export/csv'
import { exportRig, item } from './rig'

test('in a spreadsheet, text stays text and a number a number', () => {
  expect(csvLines([['=1+1', '-50% today', '@brand', '+1 free', -5, 2.5, undefined, 'a;b']])).toBe(
    `'=1+1,'-50% today,'@brand,'+1 free,-5,2.5,,"a;b"\r\n`,
  )
  expect(parse(csvLines([['007', '9:16', '1/2', '1E5', new Date(0)]]))).toEqual([
    ['="007"', '="9:16"', '="1/2"', '="1E5"', '1970-01-01'],
  ])
  expect(parse(csvLines([['May 2026', '3-Oct', '7 pm', 'True', 'May', 'Top 10', 'Marketing 2026']]))).toEqual(
    [['="May 2026"', '="3-Oct"', '="7 pm"', '="True"', 'May', 'Top 10', 'Marketing 2026']],
  )
})

test('the CSV and JSON hold the copy, the whole id and what the user added', async () => {
  const rig = await exportRig({ demo: true })
  const copy = 'Café 日本語 "quoted"\nsecond line'
  const added = {
    tags: ['hook', 'ugc'],
    stars: 4,
    folders: ['Winners'],
    notes: [{ text: 'Look here', writtenAt: 0, moment: 3.4 }],
    transcript: {
      segments: [
        { start: 0, end: 1.25, text: 'Stop\n\nscrolling' },
        { start: 3661.5, end: 3662, text: 'Bye' },
      ],
    },
  }
  const items = [
    item('1202100000000000007', { copy, metrics: { spend: 0 }, extra: { cutAt: 5 } }, added),
    item('2'),
    item('3'),
  ]
  await rig.download(items)
  await rig.run(items, { include: ['media', 'transcripts', 'csv', 'json'] })

  expect(rig.read('ads.csv')).toMatch(/^\uFEFFAdvertiser,/)
  const rows = parse(rig.read('ads.csv'), { bom: true, columns: true })
  expect(rows).toHaveLength(3)
  expect(rows[0]).toMatchObject({
    Copy: copy,
    Id: '="1202100000000000007"',
    Tags: 'hook, ugc',
    Rating: '4',
    Folders: 'Winners',
    Notes: '[3 s] Look here',
    File: 'Sale 1202100000000000007.png',
    'Est. EU spend (EUR)': '0',
    'EU reach': '',
    'Demo data': 'yes',
  })
  const records = JSON.parse(rig.read('ads.json'))
  expect(records).toHaveLength(3)
  expect(records[0]).toMatchObject({
    ...added,
    id: '1202100000000000007',
    copy,
    notes: [{ writtenAt: '1970-01-01T00:00:00.000Z' }],
    extra: { cutAt: 5 },
    demo: true,
  })
  expect(rig.read('Sale 1202100000000000007.srt')).toBe(
    '1\r\n00:00:00,000 --> 00:00:01,250\r\nStop scrolling\r\n\r\n2\r\n01:01:01,500 --> 01:01:02,000\r\nBye\r\n\r\n',
  )
})

test('a table is saved beside one of the same name, not over it', async () => {
  const { main } = await exportRig()
  const first = await main['export.table']({ name: 'Hooks 9:16', rows: [['Line'], ['one']] })
  const second = await main['export.table']({ name: 'Hooks 9:16', rows: [['Line'], ['=two']] })
  expect(second.path).toMatch(/Hooks 9 16 \(2\)\.csv$/)
  expect([first, second].map(({ path }) => readFileSync(path, 'utf8'))).toEqual([
    '\uFEFFLine\r\none\r\n',
    "\uFEFFLine\r\n'=two\r\n",
  ])
})

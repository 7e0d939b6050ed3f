import { expect, test } from 'vitest'
import type { Ad } from '@contract/records/ad'
import { factGroups, fieldFacts } from '@renderer/features/details/facts'
import { linksOf } from '@renderer/features/details/links'

const now = Date.parse('2027-03-01T12:00:00Z')
const ad: Ad = {
  key: 'meta:1',
  source: 'meta',
  id: '1',
  brands: [],
  seenAt: now - 7_200_000,
  offers: [],
  metrics: {},
}

test('an active ad shows calendar days, when it was last seen running, and no figure that is missing', () => {
  const dates = { startedAt: Date.parse('2027-01-01T07:00:00Z'), endedAt: Date.parse('2027-01-11T07:00:00Z') }
  const groups = factGroups({ ...ad, ...dates, status: 'active', metrics: { duplicates: 0 } }, now)
  expect(groups.map(({ title }) => title)).toEqual(['Performance', 'About'])
  expect(groups[0]?.facts).toEqual({
    Status: 'Active, checked 2 hours ago',
    Started: 'Jan 1, 2027',
    'Last seen running': 'Jan 11, 2027',
    'Days running': '10',
    Duplicates: '0',
  })
})

test('only an ad that the service calls stopped is said to have ended', () => {
  const labels = (status) => Object.keys(factGroups({ ...ad, status, endedAt: now }, now)[0]?.facts ?? {})
  for (const status of ['inactive', 'deleted']) expect(labels(status)).toContain('Ended')
  for (const status of [undefined, 'in_review']) expect(labels(status)).not.toContain('Ended')
})

test('an analysis of any shape becomes text', () => {
  const analysis = {
    hook_type: 'Question',
    scores: { clarity: 0, ugc: true },
    tags: ['a', 'b'],
    none: null,
    no: {},
  }
  expect(fieldFacts(analysis)).toEqual({
    'Hook type': 'Question',
    Scores: 'Clarity: 0\nUgc: Yes',
    Tags: 'a, b',
  })
})

test('a landing link that is no web address cannot be opened', () => {
  const links = linksOf({ ...ad, landingUrl: 'javascript:alert(1)', webUrl: 'https://app.example/1' })
  expect(links).toEqual([{ label: 'Open in the web app', url: 'https://app.example/1' }])
})

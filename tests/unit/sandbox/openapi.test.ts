import { validate } from '@readme/openapi-parser'
import { expect, onTestFinished, test } from 'vitest'
import { findDifferences } from '../../../scripts/check-api/differences'
import { checkApi } from '../../../scripts/check-api/report'
import { startTestSandbox } from '../../support/sandbox'
import { open } from './client'

const document = await (await open().sandbox.fetch('/v1/openapi.json')).json()

function differencesAfter(alter) {
  const copy = structuredClone(document)
  const search = copy.paths['/v1/meta-ads/search'].get.parameters
  alter(copy, (wanted) => search.find(({ name }) => name === wanted))
  return findDifferences(document, copy).map(
    ({ endpoint, text, breaks }) => `${breaks ? '!' : '-'} ${endpoint}: ${text}`,
  )
}

test('the description needs no key, is valid OpenAPI 3.1 and declares the key header', async () => {
  expect(await validate(structuredClone(document))).toMatchObject({ valid: true, warnings: [] })
  expect(document.openapi).toMatch(/^3\.1/)
  const scheme = document.components.securitySchemes[Object.keys(document.security[0])[0]]
  expect(scheme).toEqual({ type: 'apiKey', in: 'header', name: 'X-API-Key' })
  expect(Object.keys(document.paths['/v1/swipe/spectre-folders/{folder_id}'])).toEqual([
    'get',
    'patch',
    'delete',
  ])
  const required = document.paths['/v1/brands/{brand_id}/ads'].get.parameters.filter((each) => each.required)
  expect(required.map(({ name }) => name)).toEqual(['brand_id', 'platform'])
})

test('checking the sandbox finds no difference, and a wrong address says so', async () => {
  const sandbox = await startTestSandbox({ ads: 40 })
  onTestFinished(() => sandbox.close())
  for (const address of [sandbox.url, `${sandbox.url}/v1/openapi.json`])
    expect(await checkApi(address)).toEqual({
      report: expect.stringContaining('No differences.'),
      breaks: false,
    })
  await expect(checkApi(`${sandbox.url}/docs`)).rejects.toThrow('answered 404')
  await sandbox.close()
  await expect(checkApi(sandbox.url)).rejects.toThrow('could not be reached')
  expect(() => findDifferences(document, { hello: 1 })).toThrow('not an OpenAPI')
})

test('the check names each way in which a service differs', () => {
  const found = differencesAfter(({ paths, components }, parameter) => {
    delete paths['/v1/brands/{brand_id}']
    paths['/v1/emails'] = { get: {} }
    parameter('spend_min').name = 'min_spend'
    parameter('page_size').schema.maximum = 50
    parameter('status').schema.enum = ['active', 'paused']
    parameter('q').required = true
    parameter('is_video').schema = { type: 'integer' }
    delete components.schemas.folderPage.properties.data
    components.schemas.folderPage.properties.folders = {}
  })
  expect(found.sort()).toEqual(
    [
      '! GET /v1/brands/{brand_id}: the service does not list it',
      '- GET /v1/emails: the app does not use it',
      '! GET /v1/meta-ads/search: the service does not list spend_min',
      '- GET /v1/meta-ads/search: the service also takes min_spend',
      '! GET /v1/meta-ads/search: page_size has maximum 50 in the service and 100 in the app',
      '! GET /v1/meta-ads/search: status does not take inactive',
      '- GET /v1/meta-ads/search: status also takes paused',
      '! GET /v1/meta-ads/search: the service requires q',
      '! GET /v1/meta-ads/search: is_video is integer in the service and boolean in the app',
      ...['ads', 'brands', 'spectre'].map(
        (kind) => `! GET /v1/swipe/${kind}-folders: the reply has no data, which the app needs`,
      ),
    ].sort(),
  )
})

test('the same service, written another way, shows no difference', () => {
  const found = differencesAfter(({ paths, components }, parameter) => {
    const move = (from, to) => Object.assign(paths, { [to]: paths[from], [from]: undefined })
    move('/v1/meta-ads/{id}', '/v1/meta-ads/{ad_id}')
    move('/v1/facets/{name}', '/v1/facets/niches')
    parameter('niche').schema = { anyOf: [{ type: 'string' }, { type: 'null' }] }
    components.schemas.Status = parameter('status').schema
    parameter('status').schema = { allOf: [{ $ref: '#/components/schemas/Status' }] }
    components.schemas.Loop = { anyOf: [{ $ref: '#/components/schemas/Loop' }] }
    parameter('seed').schema = { $ref: '#/components/schemas/Loop' }
  })
  expect(found).toEqual([])
})

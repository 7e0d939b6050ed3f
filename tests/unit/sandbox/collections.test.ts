import { describe, expect, test } from 'vitest'
import { open } from './client'

function withFolder(kind = 'ads', seed = {}) {
  const { sandbox, call } = open()
  const folder = sandbox.addFolder({ name: 'Hooks', kind, ...seed })
  const path = `/swipe/${kind}-folders/${folder.id}`
  const ads = sandbox.truth().filter(({ platform }) => platform === 'meta')
  return { sandbox, call, folder, path, ads, save: (body) => call(`POST ${path}/items`, body) }
}

describe('folders', () => {
  test.each(['ads', 'brands', 'spectre'])('a %s folder is created, renamed and deleted', async (kind) => {
    const { call } = withFolder(kind)
    const base = `/swipe/${kind}-folders`
    const created = await call(`POST ${base}`, { name: 'UGC' })
    const { id } = created.body
    expect(created).toMatchObject({
      status: 201,
      body: { name: 'UGC', item_count: 0, short_id: expect.any(Number) },
      headers: { 'x-credits-used': '0', 'x-quota-daily-remaining': '49999' },
    })
    expect(await call(`PATCH ${base}/${id}`, { name: 'Hooks' })).toMatchObject({
      status: 409,
      code: 'swipe_folder_name_taken',
      details: { folder_type: kind, name: 'Hooks' },
    })
    expect((await call(`PATCH ${base}/${id}`, { name: 'x'.repeat(101) })).code).toBe('validation_error')
    expect((await call(`PATCH ${base}/${id}`, { name: 'Offers' })).body.name).toBe('Offers')
    expect((await call(`DELETE ${base}/${id}`)).body).toEqual({ id, deleted: true })
    expect(await call(`GET ${base}/${id}`)).toMatchObject({ status: 404, code: 'swipe_folder_not_found' })
  })

  test('the 101st folder of a kind is refused', async () => {
    const { sandbox, call } = open()
    for (let made = 0; made < 100; made++) sandbox.addFolder({ name: `Folder ${made}` })
    expect(await call('POST /swipe/ads-folders', { name: 'More' })).toMatchObject({
      status: 429,
      code: 'swipe_folder_quota_exceeded',
      details: { current: 100, limit: 100 },
    })
  })
})

describe('saved ads', () => {
  test('saving and removing can both be repeated', async () => {
    const { call, save, path, ads } = withFolder()
    const [{ id, brandId }] = ads
    const first = await save({ ad_id: id, type: 'facebook' })
    expect(first).toMatchObject({ status: 201, body: { ad_id: id, type: 'meta', already_in_folder: false } })
    const { saved_ad_id } = first.body
    expect((await save({ ad_id: `${brandId}_${id}`, type: 'meta' })).body).toMatchObject({
      saved_ad_id,
      already_in_folder: true,
    })
    expect((await call(`GET ${path}`)).body.items).toMatchObject([
      { saved_ad_id, ad_id: id, platform: 'meta' },
    ])
    for (const already_removed of [false, true])
      expect((await call(`DELETE ${path}/items/${saved_ad_id}`)).body).toMatchObject({
        removed: true,
        already_removed,
      })
  })

  test('the sixth ad is refused, even after a folder is deleted, but a saved one can go in another folder', async () => {
    const { sandbox, call, save, path, ads } = withFolder()
    for (const { id } of ads.slice(0, 5)) await save({ ad_id: id, type: 'meta' })
    await call(`DELETE ${path}`)
    const other = `POST /swipe/ads-folders/${sandbox.addFolder({ name: 'Other' }).id}/items`
    expect(await call(other, { ad_id: ads[5].id, type: 'meta' })).toMatchObject({
      status: 429,
      code: 'swipe_item_quota_exceeded',
      details: { item_type: 'ads', current: 5, limit: 5 },
    })
    expect((await call(other, { ad_id: ads[0].id, type: 'meta' })).status).toBe(201)
  })

  test('a link outside the catalogue is saved, and silently skipped when the folder resolves', async () => {
    const { call, save, path, ads } = withFolder()
    expect((await save({ type: 'meta' })).code).toBe('validation_error')
    expect(await save({ ad_id: '1', type: 'meta' })).toMatchObject({
      code: 'invalid_parameter',
      details: { parameter: 'ad_id' },
    })
    await save({ url: 'https://elsewhere.example/ad', type: 'meta' })
    const { saved_ad_id } = (await save({ url: ads[0].url, type: 'meta' })).body
    expect(await call(`GET ${path}/ads?fields=id,desc`)).toMatchObject({
      body: {
        data: [{ id: ads[0].id, _swipe: { saved_ad_id, platform: 'meta' } }],
        pagination: { total: 2 },
      },
      headers: { 'x-credits-used': '1' },
    })
  })
})

describe('brands', () => {
  const library = 'https://www.facebook.com/ads/library/?view_all_page_id=77'

  test('an advertiser is saved once, by domain or page id, and a placeholder is free', async () => {
    const { call, save, path } = withFolder('brands', { items: ['gone.example', ''] })
    const [{ page_id }] = (await call('GET /brands/loopwell.example/advertisers')).body.data
    await save({ brand_id: 'loopwell.example' })
    expect((await save({ advertiser_id: page_id })).body).toMatchObject({
      advertiser_id: 'loopwell.example',
      already_in_folder: true,
    })
    expect((await save({ brand_id: 'a.example', advertiser_id: '1' })).code).toBe('validation_error')
    expect((await save({ brand_id: 'nobody.example' })).details).toEqual({ parameter: 'advertiser_id' })
    const { body, headers } = await call(`GET ${path}/brands?exclude_fields=title`)
    expect(body).toMatchObject({
      data: [
        { id: 'loopwell.example', _swipe: { resolved: true } },
        { _swipe: { resolved: false, unresolved_reason: 'no_identifier' } },
        { id: 'gone.example', _swipe: { unresolved_reason: 'not_indexed', advertiser_id: 'gone.example' } },
      ],
      unresolved_count: 2,
    })
    expect([headers['x-credits-used'], body.data[0].title]).toEqual(['1', undefined])
  })

  test('no brand can be tracked by default', async () => {
    const { save } = withFolder('spectre')
    expect((await save({ brand_id: 'loopwell.example' })).details).toEqual({
      item_type: 'spectre',
      current: 0,
      limit: 0,
    })
  })

  test.each([
    [{ url: 'https://www.loopwell.example/shop' }, { status: 201, body: { brand_id: 'loopwell.example' } }],
    [
      { url: library, page_id: '77' },
      { status: 201, body: { page_id: '77', brand_id: null } },
    ],
    [
      { brand_id: 'loopwell.example', scrapman_id: 's1' },
      { status: 201, body: { scrapman_id: 's1' } },
    ],
    [{ url: 'https://nobody.example' }, { code: 'invalid_parameter', details: { parameter: 'url' } }],
    [{ brand_id: 'nobody.example' }, { code: 'invalid_parameter', details: { parameter: 'brand_id' } }],
    [{ url: 'https://loopwell.example', page_id: '77' }, { status: 400 }],
    [{ brand_id: 'loopwell.example', url: library, page_id: '77' }, { code: 'validation_error' }],
    [{}, { code: 'validation_error' }],
  ])('tracking %j', async (body, expected) => {
    const { sandbox, save } = withFolder('spectre')
    sandbox.user.trackedBrandCap = 1
    expect(await save(body)).toMatchObject(expected)
  })

  test('a tracked folder’s feed has 20 ads a brand by default', async () => {
    const { sandbox, call } = open({ ads: 600 })
    const { id } = sandbox.addFolder({ name: 'Rivals', kind: 'spectre', items: ['loopwell.example'] })
    const { data } = (await call(`GET /swipe/spectre-folders/${id}/ads?page_size=100`)).body
    expect(data).toHaveLength(20)
    expect(Object.keys(data[0]._swipe).sort()).toEqual(['added_at', 'brand_id', 'tracked_brand_id'])
  })
})

describe('sharing', () => {
  test.each([
    [undefined, [404, 404, 404, 404, 404]],
    ['view', [200, 403, 403, 403, 403]],
    ['edit', [200, 201, 200, 200, 403]],
  ])('with %s access: read, save, rename, remove, delete', async (grant, statuses) => {
    const { sandbox, call, save, folder, path, ads } = withFolder()
    folder.ownerId = sandbox.addUser().id
    sandbox.user.savedAdCap = 0
    sandbox.addBoard({
      name: 'Theirs',
      ownerId: folder.ownerId,
      folderIds: [folder.id],
      grants: { [sandbox.user.id]: grant },
    })
    await call(`GET ${path}`)
    await save({ ad_id: ads[0].id, type: 'meta' })
    await call(`PATCH ${path}`, { name: 'Mine' })
    await call(`DELETE ${path}/items/any`)
    await call(`DELETE ${path}`)
    expect(sandbox.requests.map(({ status }) => status)).toEqual(statuses)
  })

  test('under the stricter reading, only the owner can save, and a shared folder is not listed', async () => {
    const { sandbox, call, save, folder, ads } = withFolder()
    Object.assign(folder, { ownerId: sandbox.addUser().id, grants: { [sandbox.user.id]: 'edit' } })
    Object.assign(sandbox.behaviour, { ownersOnly: true, listsSharedFolders: false })
    expect((await save({ ad_id: ads[0].id, type: 'meta' })).code).toBe('swipe_folder_not_found')
    expect((await call('GET /swipe/ads-folders')).body.data).toEqual([])
  })

  test('a board lists its folders as typed sections', async () => {
    const { sandbox, call, folder } = withFolder('spectre')
    const { id } = sandbox.addBoard({ name: 'Launch', folderIds: [folder.id], landingPages: ['Pages'] })
    expect((await call(`GET /swipe/boards/${id}`)).body.sections).toMatchObject([
      { directory: { type: 'tracked_brands', id: folder.id, name: 'Hooks', item_count: 0 } },
      { directory: { type: 'landing_pages' } },
    ])
  })
})

import { AppError } from '@contract/failure'
import { adKey, isPlatform, type AdKey } from '@contract/records/ad'
import { parseAdLink } from '@contract/records/links'
import type { Call, EndpointGiving } from '@contract/service/endpoints'
import { db } from '@renderer/app/links/engine'
import { askCached } from '@renderer/app/links/service'
import { postsByUrl, readAds } from '@renderer/engine/library/read'

/** The ad that a pasted link names. One that is kept or was seen lately costs no request. */
export async function findLinkedAd(text: string, ticket: string): Promise<AdKey> {
  const link = parseAdLink(text)
  if (!link)
    throw new AppError(
      'invalid_input',
      'That is not a link. Paste one from the Ad Library, TikTok, Instagram or the web app.',
    )

  const keys = [...(link.id ? [adKey(link.source, link.id)] : []), adKey('url', link.url)]
  const known = (await readAds(db, keys)).find(Boolean)
  if (known) return known.key
  const post = link.source === 'instagram' && (await postsByUrl(db, new Set([link.url]))).get(link.url)
  if (post) return post

  // Both cost one request, but only the call by id can ask for every field.
  const call: Call<EndpointGiving<'ad'>> =
    link.id && isPlatform(link.source)
      ? { endpoint: `${link.source}.ad`, params: { id: link.id } }
      : { endpoint: 'ads.byShareUrl', params: { url: link.url } }
  return (await askCached(call, { purpose: 'details', ticket })).value.key
}

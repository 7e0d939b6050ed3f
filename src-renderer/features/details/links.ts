import type { Ad, Source } from '@contract/records/ad'

export interface OutsideLink {
  label: string
  url: string
}

const originals: Partial<Record<Source, string>> = {
  meta: 'Open in Meta’s Ad Library',
  tiktok: 'Open on TikTok',
  instagram: 'Open on Instagram',
}

/** Where an ad leads in the browser. Advertisers write the landing link, so only a web address counts as one. */
export function linksOf({ source, id, landingUrl, sourceUrl, webUrl }: Ad): OutsideLink[] {
  return [
    { label: 'Open the landing page', url: landingUrl },
    {
      label: originals[source] ?? 'Open the original',
      url: sourceUrl ?? (source === 'url' ? id : undefined),
    },
    { label: 'Open in the web app', url: webUrl },
  ].filter((link): link is OutsideLink => /^https?:\/\//i.test(link.url ?? ''))
}

import { hash } from 'node:crypto'
import { html, raw } from 'hono/html'
import type { Handover } from '@contract/operations/export'
import { daysRunning, isPlatform, type Ad } from '@contract/records/ad'
import { clipLabel, type Clip } from '@contract/tables/briefs'
import { advertiser, platformNames } from '../names'
import type { AdFiles } from '../records'
import { script } from './script'
import { style } from './style'

// The `html` tag escapes every value. Only this module's own style and script are written raw.

export type ShownReference = Handover['references'][number] & { files: AdFiles; isVideo: boolean }
type Markup = ReturnType<typeof html> | ''

const days = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' })
const digest = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`

/** Nothing runs but the page's own script, and nothing loads but the files beside it. */
const policy = `default-src 'none'; img-src 'self' file:; media-src 'self' file:; style-src ${digest(style)}; script-src ${digest(script)}; base-uri 'none'; form-action 'none'`

const href = (path: string): string => path.split('/').map(encodeURIComponent).join('/')
const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`

/** Only a web address becomes a link. Demo ads have none that lead anywhere. */
function link(address: string, demo: boolean): Markup {
  const url = URL.parse(address)
  return !demo && (url?.protocol === 'https:' || url?.protocol === 'http:')
    ? html`<a href="${url.href}" rel="noreferrer" target="_blank">${address}</a>`
    : html`${address}`
}

function video(path: string, cover: string | undefined, clip: Clip | undefined): Markup {
  const range = clip ? `#t=${[clip.start, clip.end].filter((at) => at !== undefined).join()}` : ''
  const poster = cover && html`poster="${href(cover)}"`
  return html`<video
      src="${href(path)}${range}"
      ${poster}
      controls
      playsinline
      preload="metadata"
      data-start="${clip?.start}"
      data-end="${clip?.end}"
    ></video>
    ${cover && html`<img class="still" src="${href(cover)}" alt="The video’s cover" />`}`
}

function creative({ files: { media, cover }, isVideo, clip }: ShownReference): Markup {
  if (media)
    return isVideo ? video(media, cover, clip) : html`<img src="${href(media)}" alt="The ad’s picture" />`
  return html`${cover && html`<img src="${href(cover)}" alt="The video’s cover" />`}
    <p class="absent">${cover ? 'The video' : 'The file'} had not been downloaded when this was exported.</p>`
}

function facts(ad: Ad): string {
  const running = daysRunning(ad)
  return [
    platformNames[ad.source],
    ad.startedAt !== undefined && `${ad.source === 'meta' ? 'from ' : ''}${days.format(ad.startedAt)}`,
    running !== undefined && `${count(running, 'day')} running`,
    (ad.cards ?? 0) > 1 && `card 1 of ${ad.cards ?? 0}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function fact(name: string, value: Markup | string | undefined): Markup {
  return value
    ? html`<dt>${name}</dt>
        <dd dir="auto">${value}</dd>`
    : ''
}

function section(reference: ShownReference, number: number, demoLibrary: boolean): Markup {
  const { item, comment, clip, files, isVideo } = reference
  const { ad } = item
  const demo = demoLibrary && isPlatform(ad.source)
  const source = ad.sourceUrl ?? (ad.source === 'url' ? ad.id : ad.webUrl)
  const spoken = item.transcript?.segments
    .filter(({ start, end }) => end > (clip?.start ?? 0) && start < (clip?.end ?? Infinity))
    .map(({ text }) => text.trim())
    .join(' ')
  const credit = [...new Set([advertiser(ad), ad.brands[0]])].filter(Boolean).join(', ')

  return html`<article id="reference-${number}">
    <figure>${creative(reference)}</figure>
    <div class="about">
      <p class="facts">
        <span class="number">${number}</span>${facts(ad)}${demo && html`<span class="demo">Demo</span>`}
      </p>
      <h2 dir="auto">${ad.headline ?? advertiser(ad) ?? 'Reference'}</h2>
      ${comment.trim() && html`<p class="comment" dir="auto">${comment.trim()}</p>`}
      ${
        clip &&
        html`<p class="clip">
          <button data-play="clip" ${isVideo ? '' : 'disabled'}>Clip ${clipLabel(clip)}</button>
          ${isVideo && html`<button data-play="whole">Play it all</button>`}
        </p>`
      }
      <dl>
        ${fact(clip ? 'Said in the clip' : 'Said', spoken)} ${fact('Copy', ad.copy)}
        ${fact('Call to action', ad.cta?.text)} ${fact('Advertiser', credit)}
        ${fact('Source', source && link(source, demo))}
        ${fact('Landing page', ad.landingUrl && link(ad.landingUrl, demo))}
        ${fact('File', files.media && html`<a href="${href(files.media)}">${files.media}</a>`)}
      </dl>
    </div>
  </article>`
}

/** One page that needs nothing but the media beside it. */
export async function briefPage(
  { title, notes, references }: Omit<Handover, 'references'> & { references: ShownReference[] },
  demo: boolean,
  now: number,
): Promise<string> {
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${raw(`<style>${style}</style>`)}
      </head>
      <body>
        <header>
          <p class="facts">
            Creative brief · ${count(references.length, 'reference')} ·
            ${new Date(now).toLocaleDateString('en-US', { dateStyle: 'medium' })}
          </p>
          <h1 dir="auto">${title}</h1>
          ${notes.trim() && html`<p class="notes" dir="auto">${notes.trim()}</p>`}
          ${demo && html`<p class="demo">Demo data: these advertisers, ads and figures are made up.</p>`}
        </header>
        <main>${references.map((reference, at) => section(reference, at + 1, demo))}</main>
        <footer>
          Each ad belongs to its advertiser and is here for reference only. Made with Swipekeep.
        </footer>
        ${raw(`<script>${script}</script>`)}
      </body>
    </html>`
  return page.toString()
}

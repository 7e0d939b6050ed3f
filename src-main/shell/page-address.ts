import { appOrigin } from '@contract/media-path'

export const pageAddress = `${appOrigin}/`

/** Vite's address under `npm run dev`. A built app ignores the variable. */
export const devServer = import.meta.env.DEV ? URL.parse(process.env.ELECTRON_RENDERER_URL ?? '') : null

/** Routes live in the fragment, so the app has exactly one document. */
export function isPage(url: string): boolean {
  return url.split('#')[0] === pageAddress
}

import { words } from './format'

// Names for the service's codes. Its lists are open, so an unknown code stands for itself.

function namer(type: 'region' | 'language' | 'currency', form: RegExp): (code: string) => string {
  const names = new Intl.DisplayNames('en', { type })
  return (code) =>
    (form.test(code) ? names.of(type === 'language' ? code : code.toUpperCase()) : code) ?? code
}

export const countryName = namer('region', /^[a-z]{2}$/i)
export const languageName = namer('language', /^[a-z]{2,3}(-[a-z]{2})?$/i)
export const currencyName = namer('currency', /^[a-z]{3}$/i)

export const funnelNames: Record<string, string> = {
  TOF: 'Top of funnel',
  MOF: 'Middle of funnel',
  BOF: 'Bottom of funnel',
  product: 'Product page',
  collection: 'Collection page',
  homepage: 'Home page',
  lp: 'Landing page',
  instagram: 'Instagram profile',
  facebook: 'Facebook page',
}

export function funnelName(funnel: string): string {
  const known = Object.entries(funnelNames).find(([code]) => code.toLowerCase() === funnel.toLowerCase())
  return known?.[1] ?? words(funnel)
}

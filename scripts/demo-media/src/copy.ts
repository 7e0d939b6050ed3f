import type { Ad } from './layouts/ad'
import type { Cta } from './manifest'
import { pick } from './random'

export const ACTIONS: Record<Cta, string> = {
  SHOP_NOW: 'Shop now',
  LEARN_MORE: 'Learn more',
  GET_OFFER: 'Get offer',
  ORDER_NOW: 'Order now',
  SIGN_UP: 'Sign up',
}

const CLOSERS: Record<Cta, string[]> = {
  SHOP_NOW: [
    'Free shipping on orders over $50.',
    'Back in stock, but the last batch went in nine days.',
    'Try it for 30 days, and send it back if it is not for you.',
    'Over 12,000 five-star reviews and counting.',
  ],
  LEARN_MORE: ['See why so many people have switched.', 'Take the 60-second quiz to find your match.'],
  GET_OFFER: ['The offer ends Sunday at midnight.', 'Our best price of the year, while stock lasts.'],
  ORDER_NOW: ['Order by 2 pm and it ships today.', 'Order today for delivery by the weekend.'],
  SIGN_UP: ['Join the list for 15% off your first order.', 'Sign up for early access to the next drop.'],
}

/** The text that runs above the picture in a feed. */
export function primaryText(seed: string, ad: Ad, cta: Cta): string {
  const headline = ad.headline[0].toUpperCase() + ad.headline.slice(1)
  const opener = /[.?!”]$/.test(headline) ? headline : `${headline}.`
  const introduction = `Meet the ${ad.item.name}${ad.brand ? ` from ${ad.brand}` : ''}.`
  const lead = ad.brand ? introduction : pick(`${seed} lead`, [opener, opener, introduction])
  return `${lead} ${ad.item.pitch} ${pick(`${seed} closer`, CLOSERS[cta])}`
}

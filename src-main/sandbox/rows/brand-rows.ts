import type { Shop } from '../catalogue/brands'
import type { BrandListing } from '../catalogue/catalogue'
import { cycle, seeded } from '../random'
import type { Visit } from '../service/world'
import { day } from '../time'
import { project, type Projection, type Row } from './fields'
import { slug, timestamp } from './wording'

export function brandRow(
  { shop, figures }: BrandListing,
  asked: Projection,
  { world, now, recorded }: Visit,
): Row {
  const irregular = recorded && shop.figures.monthly_visits % 3 === 0
  const row = {
    ...figures,
    id: shop.id,
    name: irregular ? `www.${shop.id}` : shop.name,
    title: `${shop.name} | ${shop.niche.niche}`,
    description: shop.description,
    niche: shop.niche.niche,
    country_code: shop.country.code,
    currency_code: shop.country.currency,
    created_at: timestamp(figures.created_at ?? now, recorded),
    avg_price_usd: irregular ? 0 : figures.avg_price_usd,
    ships_to_countries: shop.markets.map(({ name }) => name),
    platform: irregular ? shop.platform.toUpperCase() : shop.platform,
    theme: shop.theme,
    technologies: shop.technologies,
    apps: shop.apps,
    payments: shop.payments,
    screenshot_url: world.links.issue({ key: shop.id, rendition: 'screenshot' }, now),
  }
  return project('brands', row, asked)
}

const editions = ['', ' Duo', ' Mini', ' Gift Set', ' Pro', ' Starter Kit', ' Limited Edition']

/** The shop's products, newest first. Ranks start above 1 and skip values, and some products have none. */
export function productRows(shop: Shop, { now, recorded }: Visit): (Row & { rank?: number })[] {
  const { products } = shop.niche
  const random = seeded(shop.id, 'products')
  const serials = Array.from({ length: Math.min(shop.figures.product_count, 24) }, (_, serial) => serial)
  const ranks = random.shuffle(serials)
  return serials.map((serial) => {
    const type = cycle(products, serial)
    const title = type + cycle(editions, Math.floor(serial / products.length))
    const price = Math.round(shop.figures.avg_price_usd * random.scaled(0.5, 2)) - 0.01
    const published = timestamp((shop.figures.created_at ?? now) + (390 - serial * 12) * day, recorded)
    return {
      id: random.digits(13),
      title,
      price: recorded && serial % 2 ? { amount: String(price), currencyCode: shop.country.currency } : price,
      url: `https://${shop.id}/products/${slug(title)}`,
      vendor: shop.name,
      product_type: type,
      type: shop.niche.niche,
      rank: serial % 5 === 0 ? undefined : 2 + 2 * cycle(ranks, serial),
      handle: slug(title),
      status: 'active',
      description: `${title} by ${shop.name}. Ships within two working days.`,
      tags: random.some(shop.niche.hashtags, 1, 3),
      variants_count: random.int(1, 8),
      created_at: published,
      updated_at: published,
      published_at: published,
    }
  })
}

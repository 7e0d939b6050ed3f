// The values that the catalogue is made from and that the facets list.

const list = (values: string): string[] => values.split(/;\s+/)

export const niches = list(`Arts & Crafts; Automotive; Baby & Kids; Beauty & Skincare; Books & Education;
  Electronics & Tech; Fashion; Food & Drink; Furniture; Gaming; Health & Supplements; Home & Garden; Home Decor;
  Jewelry; Kitchen; Music & Instruments; Other; Pet Supplies; Sports & Outdoors; Toys & Games`)

export const shopPlatforms = list('shopify; woocommerce; prestashop; magento')
export const placements = list('facebook; instagram; messenger; audience_network; threads')
export const genders = list('all; female; male; unknown')
export const payments = list('amex; apple_pay; google_pay; ideal; klarna; mastercard; paypal; shop_pay; visa')
export const pixels = list(
  'Criteo; Google Ads; Google Analytics; LinkedIn; Meta; Microsoft Ads; Pinterest; Reddit; Snapchat; TikTok',
)
export const premiumPixels = list('Clearpath Attribution; Northlight; Signalhouse')
export const technologies = list(`Cartwheel CDN; Chatterbox; Heatglass; Letterloop Email; Pagequick;
  Searchlight; Splitpea Testing; Tagalong; Textline SMS; Trustmark`)
export const apps = list(`Back In Stock Bell; Bundle Baker; Kudos Reviews; Loyal Lark; Parcel Pal; Quiz Kit;
  Refill Subscriptions; Returnly Easy; Upsell Owl; Wishwell`)
export const themes = list('Atelier; Boulevard; Canopy; Daybreak; Gallery; Harbour; Studio')

export interface Country {
  code: string
  name: string
  currency: string
  language: string
  /** Meta publishes spend and reach only for the EU and the UK. */
  reportsSpend: boolean
}

export const countries: Country[] = (
  [
    ['US', 'United States', 'USD', 'en', false],
    ['GB', 'United Kingdom', 'GBP', 'en', true],
    ['DE', 'Germany', 'EUR', 'de', true],
    ['FR', 'France', 'EUR', 'fr', true],
    ['NL', 'Netherlands', 'EUR', 'nl', true],
    ['IE', 'Ireland', 'EUR', 'en', true],
    ['ES', 'Spain', 'EUR', 'es', true],
    ['IT', 'Italy', 'EUR', 'it', true],
    ['SE', 'Sweden', 'SEK', 'sv', true],
    ['CA', 'Canada', 'CAD', 'en', false],
    ['AU', 'Australia', 'AUD', 'en', false],
  ] as const
).map(([code, name, currency, language, reportsSpend]) => ({ code, name, currency, language, reportsSpend }))

import type { Platform } from '@contract/records/ad'
import type { Catalogue } from '../catalogue/catalogue'
import type { Creative } from '../catalogue/creatives'
import type { Launch } from '../catalogue/launches'
import { totalBy, type Listing } from '../catalogue/performance'
import { storesTranscript } from '../rows/ad-rows'
import { day } from '../time'
import { addUser, type Accounts, type User } from './accounts'
import { seedBoard, seedFolder, type FolderSeed } from './seeding'

/** The service cannot list boards, so the demo's has an id that is easy to type. */
export const demoBoardId = 'spring-launch'

/** Gives a user the collections of a strategist who has been at work for a few weeks. */
export function furnishDemo(accounts: Accounts, catalogue: Catalogue, user: User, now: number): void {
  Object.assign(user, { name: 'Demo account', savedAdCap: 5000, trackedBrandCap: 50, aiCredits: 2000 })
  const agency = addUser(accounts, { tier: user.tier, name: 'Partner agency' })
  const { ads } = catalogue.at(now)
  const taken = new Set<Creative>()

  /** The best running ads whose creative is in no folder yet. */
  const best = (
    platform: Platform,
    count: number,
    wanted: (launch: Launch) => unknown = () => true,
  ): string[] =>
    ads[platform]
      .filter(
        ({ launch, active, hasVideo }) => active && wanted(launch) && (hasVideo || !launch.creative.video),
      )
      .map(({ launch }) => launch)
      .filter(({ language, countries }) => language === 'en' && countries.length > 0)
      .sort((a, b) => Number(b.shop.isLead) - Number(a.shop.isLead) || totalBy(b, 0) - totalBy(a, 0))
      .reduce<string[]>((keys, { key, creative }) => {
        if (keys.length === count || taken.has(creative)) return keys
        taken.add(creative)
        return [key, ...keys]
      }, [])
  const within =
    (...niches: string[]) =>
    (launch: Launch) =>
      niches.includes(launch.shop.niche.niche)
  const isVideo = ({ creative }: Launch): boolean => creative.video !== undefined
  const hasFreeTranscript = (launch: Launch): boolean => isVideo(launch) && storesTranscript(launch)
  /** Other runs of the creatives of some ads: two on Meta, and one as a post where there is one. */
  const rerunsOf = (keys: string[]): string[] =>
    keys.flatMap((key) => {
      const first = catalogue.launch(key)
      const reruns = (listings: Listing[], count: number): string[] =>
        listings
          .filter(({ launch }) => launch.creative === first?.creative && launch.day !== first.day)
          .filter(({ launch, hasVideo }) => hasVideo || !isVideo(launch))
          .slice(-count)
          .map(({ launch }) => launch.key)
      return [...reruns(ads.meta, 2), ...reruns(ads.instagram, 1)]
    })
  const leads = catalogue.shops.filter(({ isLead }) => isLead).map(({ id }) => id)

  const hooks = [...best('tiktok', 4, isVideo), ...best('meta', 8, hasFreeTranscript)]
  const winners = best('meta', 18, (launch) => launch.day < -30)
  const seeds: FolderSeed[] = [
    { name: 'Video hooks', items: hooks },
    {
      name: 'Beauty and wellness',
      items: best('meta', 12, within('Beauty & Skincare', 'Health & Supplements', 'Jewelry', 'Fashion')),
    },
    {
      name: 'Home and kitchen',
      items: best('meta', 10, within('Kitchen', 'Food & Drink', 'Home Decor', 'Furniture')),
    },
    { name: 'Proven winners', items: [...rerunsOf([...hooks.slice(-1), ...winners.slice(-4)]), ...winners] },
    {
      name: 'Agency picks',
      ownerId: agency.id,
      grants: { [user.id]: 'view' },
      items: [...best('instagram', 4), ...best('meta', 4)],
    },
    { name: 'Brands to learn from', kind: 'brands', items: ['closed-shop.example', ...leads.slice(6, 14)] },
    { name: 'Rising shops', kind: 'brands', items: catalogue.shops.slice(-5).map(({ id }) => id) },
    { name: 'Direct rivals', kind: 'spectre', items: leads.slice(0, 6) },
    { name: 'Category leaders', kind: 'spectre', items: leads.slice(14, 18) },
  ]
  const folders = seeds.map((seed, place) =>
    seedFolder(accounts, catalogue, { ownerId: user.id, ...seed }, now - (place * day) / 12),
  )
  const onBoard = ['Video hooks', 'Proven winners', 'Agency picks', 'Brands to learn from', 'Direct rivals']
  seedBoard(accounts, {
    name: 'Spring launch',
    ownerId: user.id,
    folderIds: folders.filter(({ name }) => onBoard.includes(name)).map(({ id }) => id),
    landingPages: ['Landing pages to beat'],
  }).id = demoBoardId
}

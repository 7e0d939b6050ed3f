import { ArrowRight, Compass, Folder as FolderIcon, LibraryBig, Link, Store } from '@lucide/vue'
import type { Component } from 'vue'
import type { Lookup } from '@contract/records/brand'
import type { Folder } from '@contract/tables/folders'
import { contributions } from '@renderer/app/feature'
import { askCached } from '@renderer/app/links/service'
import { router } from '@renderer/app/router'
import { compactNumber, ifKnown } from '@renderer/components/format'
import { matchReason, toLookup } from '../brands/lookup'
import { brandPath } from '../brands/path'

export interface Choice {
  label: string
  detail?: string
  /** On the right: why a brand matched, or what kind of thing this is. */
  note?: string
  shortcut?: string
  icon?: Component
  run: () => unknown
}

const places = ['Library', 'Explore', 'Brands', 'Watch', 'Downloads', 'Hooks', 'Briefs', 'Trash', 'Account']

/** Places, folders and commands whose names hold every typed word. */
export function localChoices(typed: string, folders: Folder[]): Choice[] {
  const wanted = typed.toLowerCase().split(/\s+/)
  const all: Choice[] = [
    ...places.map((label) => ({
      label,
      note: 'Go to',
      icon: ArrowRight,
      run: () => router.push(`/${label.toLowerCase()}`),
    })),
    ...folders.map(({ key, name }) => ({
      label: name,
      note: 'Folder',
      icon: FolderIcon,
      run: () => router.push(`/folders/${key}`),
    })),
    ...contributions('commands')
      .filter(({ id }) => id !== 'palette')
      .map(({ label, icon, keys, run }) => ({ label, icon, run, shortcut: keys?.[0] })),
  ]
  return all.filter(({ label }) => wanted.every((word) => label.toLowerCase().includes(word)))
}

async function openBrandAt(url: string): Promise<void> {
  const { value: brand } = await askCached(
    { endpoint: 'brands.byUrl', params: { url } },
    { purpose: 'brands' },
  )
  await router.push(brandPath(brand.id))
}

export function brandChoices({ matches }: Lookup, typed: string): Choice[] {
  if (matches.length === 0 && toLookup(typed).type === 'domain') {
    return [
      {
        label: 'Ask which brand owns this address',
        note: '1 request',
        icon: Store,
        run: () => openBrandAt(typed),
      },
    ]
  }
  return matches.map(({ brand, signal }) => ({
    label: brand.name,
    detail: [brand.id, ifKnown(brand.monthlyVisits, (visits) => `${compactNumber(visits)} visits`)]
      .filter(Boolean)
      .join(' · '),
    note: matchReason(signal),
    icon: Store,
    run: () => router.push(brandPath(brand.id)),
  }))
}

export function searchChoices(q: string): Choice[] {
  return [
    {
      label: `Search your library for “${q}”`,
      icon: LibraryBig,
      run: () => router.push({ path: '/library', query: { q } }),
    },
    {
      label: `Search all ads for “${q}”`,
      note: '1 request',
      icon: Compass,
      run: () => router.push({ path: '/explore', query: { q } }),
    },
  ]
}

export function adLinkChoice(link: string): Choice {
  return {
    label: 'Open this ad',
    detail: link,
    icon: Link,
    run: () => router.push({ path: '/ad', query: { link } }),
  }
}

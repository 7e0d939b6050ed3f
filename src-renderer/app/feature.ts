import type { Component } from 'vue'
import type { RouteRecordRaw } from 'vue-router'
import type { AdKey } from '@contract/records/ad'
import type { AdListCall } from '@contract/service/endpoints'
import type { Card } from '@renderer/engine/library/read'

/** A component in one of the frame's regions. Lower orders come first. */
export interface Part {
  order: number
  component: Component
}

/** Where a list of ads comes from, which decides what can be done with them. */
export interface Origin {
  place: 'service' | 'library' | 'trash'
  /** The folder being shown, if it is one. */
  folder?: string
  /** The call that lists the ads, where the service does. */
  call?: AdListCall
}

/** The ads that an action is about. */
export interface Target {
  keys: readonly AdKey[]
  /** The one with the focus. */
  card?: Card
  origin: Origin
}

/** Something to do with the selected ads. It appears in their menu, and in the list of keys if it has one. */
export interface AdAction {
  label: string | ((target: Target) => string)
  icon: Component
  /** The hundreds make a group in the menu. */
  order: number
  /** Such as `S`, `Delete` or `Mod+Shift+C`. The first is the one shown. */
  keys?: string[]
  /** `bar`: also a button in the inspector and over a multiple selection. `key`: in no menu. */
  show?: 'bar' | 'key'
  when?: (target: Target) => boolean
  /** A failure is shown to the user. */
  run: (target: Target, key?: string) => unknown
}

/** Something to do with one brand or a list of them. */
export interface BrandAction {
  label: string
  icon: Component
  order: number
  /** `name` is what the user knows them by, where the view has one. */
  run: (brandIds: string[], name?: string) => unknown
}

/** Something to do from anywhere. It appears in the palette, and the native menu can ask for it by id. */
export interface Command {
  id: string
  label: string
  icon?: Component
  keys?: string[]
  run: () => unknown
}

/**
 * What a feature adds to the frame: the default export of `features/<name>/feature.ts`.
 * That file loads at start, so it imports its views and dialogs lazily.
 */
export interface Feature {
  routes?: RouteRecordRaw[]
  /** `SidebarLink`s at the top of the sidebar. */
  places?: Part[]
  /** `SidebarSection`s under the places. */
  sidebar?: Part[]
  statusBar?: Part[]
  /** `InspectorSection`s. Each takes the prop `card`. */
  inspector?: Part[]
  /** Sections of the settings page. */
  settings?: Part[]
  /** Mounted once for as long as the window is open. */
  overlays?: Part[]
  adActions?: AdAction[]
  brandActions?: BrandAction[]
  commands?: Command[]
  /** Told when a drag of cards begins, to turn it into a drag of files. */
  onDragAds?: (event: DragEvent, target: Target) => void
}

let features: Feature[] = []

export function installFeatures(all: Feature[]): void {
  features = all
}

/** What all features add to one region, in order. */
export function contributions<Region extends keyof Feature>(
  region: Region,
): FlatArray<NonNullable<Feature[Region]>[], 1>[] {
  const all = features.flatMap((feature): object | object[] => feature[region] ?? []) as { order?: number }[]
  return all.sort((a, b) => (a.order ?? 0) - (b.order ?? 0)) as FlatArray<NonNullable<Feature[Region]>[], 1>[]
}

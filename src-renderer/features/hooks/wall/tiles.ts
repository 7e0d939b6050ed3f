import { useLocalStorage } from '@vueuse/core'
import type { AdKey } from '@contract/records/ad'
import { db } from '@renderer/app/links/engine'
import { router } from '@renderer/app/router'
import { firstSession } from '@renderer/app/session'
import { showToast } from '@renderer/components/feedback/toasts'
import { readCards } from '@renderer/engine/library/read'

export const wallSize = 9

/** The videos on the hook wall, in order. */
export const wall = useLocalStorage<AdKey[]>(`hook-wall ${firstSession.libraryId}`, [], { shallow: true })

const full = `The wall holds ${wallSize} videos.`
const page = 200

export function takeOffWall(key: AdKey): void {
  wall.value = wall.value.filter((each) => each !== key)
}

export function toggleOnWall(key: AdKey): void {
  if (wall.value.includes(key)) takeOffWall(key)
  else if (wall.value.length < wallSize) wall.value = [...wall.value, key]
  else showToast({ text: `${full} Take one off first.` })
}

/** It stops looking once there are more than the wall holds. */
async function videosAmong(keys: readonly AdKey[]): Promise<AdKey[]> {
  const videos: AdKey[] = []
  for (let start = 0; start < keys.length && videos.length <= wallSize; start += page)
    for (const { ad, video } of await readCards(db, keys.slice(start, start + page)))
      if (video || ad.offers.includes('video')) videos.push(ad.key)
  return videos
}

/** Adds the videos among some ads and opens the wall. Where room runs out, those that were there longest go. */
export async function showOnWall(keys: readonly AdKey[]): Promise<void> {
  const videos = await videosAmong(keys)
  if (videos.length === 0) return showToast({ text: 'There is no video among these to put on the wall' })
  const before = wall.value
  const added = videos.slice(0, wallSize)
  const all = [...before.filter((key) => !added.includes(key)), ...added]
  wall.value = all.slice(-wallSize)
  if (videos.length > wallSize || all.length > wallSize)
    showToast({
      text: `${full} ${videos.length > wallSize ? 'These are the first of your selection.' : 'The earliest made room.'}`,
      action: { label: 'Undo', run: () => (wall.value = before) },
    })
  await router.push('/hooks/wall')
}

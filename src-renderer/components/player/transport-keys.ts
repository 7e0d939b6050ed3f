import { pressed } from '@renderer/app/shortcuts'
import { attempt } from '../feedback/toasts'
import type { Transport } from './transport'

/** Keys that belong together, such as "back" and "forward". One with a label is shown in the viewer. */
export interface KeyGroup {
  label?: string
  run: Record<string, () => unknown>
}

/** Runs what the key stands for, and says whether it stands for anything. */
export function runKey(event: KeyboardEvent, groups: KeyGroup[]): boolean {
  const run = groups.flatMap((group) => Object.entries(group.run)).find(([key]) => pressed(event, key))?.[1]
  if (run) attempt(run)
  return run !== undefined
}

/** The keys that move through a video, wherever one is studied. */
export function transportKeys({ toggle, skip, step }: Transport, alsoSpace = false): KeyGroup[] {
  return [
    { label: 'Play', run: { ...(alsoSpace && { Space: toggle }), K: toggle } },
    { label: 'Skip', run: { J: () => skip(-2), L: () => skip(2) } },
    { label: 'Frame', run: { ',': () => step(-1), '.': () => step(1) } },
  ]
}

import { shallowRef } from 'vue'
import { contributions, type Target } from '@renderer/app/feature'
import { plural } from '../format'

/** The ads being dragged within the window. A drop target reads this rather than the event's data. */
export const dragged = shallowRef<Target>()

export function startDrag(event: DragEvent, target: Target): void {
  for (const handler of contributions('onDragAds')) handler(event, target)
  if (event.defaultPrevented) return

  dragged.value = target
  event.dataTransfer?.setData('application/x-swipekeep-ads', '')
  const label = Object.assign(document.createElement('div'), {
    className: 'drag-label',
    textContent: plural(target.keys.length, 'ad'),
  })
  document.body.append(label)
  event.dataTransfer?.setDragImage(label, -12, 0)
  // The picture of it has been taken by the next frame.
  requestAnimationFrame(() => label.remove())
  addEventListener('dragend', () => (dragged.value = undefined), { once: true })
}

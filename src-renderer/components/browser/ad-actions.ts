import { contributions, type AdAction, type Target } from '@renderer/app/feature'
import type { MenuItem } from '../feedback/menu'

export function actionsFor(target: Target): AdAction[] {
  return target.keys.length === 0
    ? []
    : contributions('adActions').filter((action) => action.when?.(target) ?? true)
}

export function labelOf({ label }: AdAction, target: Target): string {
  return typeof label === 'string' ? label : label(target)
}

export function menuFor(target: Target): MenuItem[] {
  return actionsFor(target)
    .filter((action) => action.show !== 'key')
    .map((action) => ({
      label: labelOf(action, target),
      icon: action.icon,
      shortcut: action.keys?.[0],
      group: Math.floor(action.order / 100),
      run: () => action.run(target),
    }))
}

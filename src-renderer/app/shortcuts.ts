export const isMac = navigator.userAgent.includes('Macintosh')

/** Whether a key press is the shortcut, written as `S`, `Space`, `?` or `Mod+Shift+Z`. */
export function pressed(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+')
  const key = (parts.pop() ?? '').toLowerCase()
  // Digits and signs need Shift on some keyboards, so it counts only with letters and named keys.
  const shiftMatches = !/^[a-z]/.test(key) || event.shiftKey === parts.includes('Shift')
  return (
    (event.key === ' ' ? 'space' : event.key.toLowerCase()) === key &&
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    event.altKey === parts.includes('Alt') &&
    shiftMatches
  )
}

const names: Record<string, string> = {
  ...(isMac ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
  Delete: 'Del',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
}

export function shortcutLabel(shortcut: string): string {
  return shortcut
    .split('+')
    .map((part) => names[part] ?? part)
    .join(isMac ? '' : '+')
}

/** A text field keeps its own keys. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof HTMLElement &&
    target.matches('input:not([type=checkbox], [type=radio]), textarea, [contenteditable]')
  )
}

/** Whether a dialog, menu or picker is open, and so has the keyboard. */
export function isCovered(): boolean {
  return [...document.querySelectorAll('[role=dialog], .n-popover-shared, .n-select-menu')].some((layer) =>
    layer.checkVisibility(),
  )
}

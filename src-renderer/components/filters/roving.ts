/** Up and down move the focus through a picker's field and rows. */
export function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (!step || !(event.currentTarget instanceof Element)) return
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-stop]')]
  const at = stops.findIndex((stop) => stop === event.target)
  if (at < 0) return
  event.preventDefault()
  stops[at + step]?.focus()
}

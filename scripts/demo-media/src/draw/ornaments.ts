import { box, inset, type Box, type Canvas } from './canvas'
import { text, textWidth } from './text'

function starPath(x: number, y: number, outer: number, inner: number, points: number): string {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const radius = i % 2 ? inner : outer
    const angle = (i * Math.PI) / points
    return `${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`
  })
  return `M${corners.join('L')}Z`
}

export function stars(canvas: Canvas, centre: number, y: number, radius: number, colour: string): void {
  for (let i = -2; i <= 2; i++)
    canvas.shape(starPath(centre + i * radius * 2.2, y, radius, radius / 2, 5), colour)
}

export function sticker(canvas: Canvas, words: string, area: Box, fill: string, colour: string): void {
  const radius = area.w / 2
  const [x, y] = [area.x + radius, area.y + radius]
  canvas.group(`transform="rotate(10 ${x} ${y})"`, () => {
    canvas.shape(starPath(x, y, radius, radius * 0.89, 18), fill)
    text(canvas, words, inset(area, radius * 0.36, radius * 0.48), {
      font: 'round',
      size: 32,
      colour,
      centred: true,
    })
  })
}

export function rays(canvas: Canvas, x: number, y: number, colour: string): void {
  const edge = (step: number): string =>
    `${x + 2000 * Math.sin((step * Math.PI) / 10)} ${y + 2000 * Math.cos((step * Math.PI) / 10)}`
  canvas.group('opacity=".45"', () => {
    for (let i = 0; i < 20; i += 2) canvas.shape(`M${x} ${y}L${edge(i)}L${edge(i + 1)}Z`, colour)
  })
}

export function arch(canvas: Canvas, { x, y, w, h }: Box, colour: string): void {
  const rise = Math.min(w / 2, h)
  canvas.shape(`M${x} ${y + h}V${y + rise}A${w / 2} ${rise} 0 0 1 ${x + w} ${y + rise}V${y + h}Z`, colour)
}

export function button(
  canvas: Canvas,
  words: string,
  centre: number,
  y: number,
  fill: string,
  colour: string,
): void {
  const width = textWidth(words, 'strong', 26) + 72
  const area = box(centre - width / 2, y, width, 62)
  canvas.rect(area, fill, 31)
  text(canvas, words, area, { font: 'strong', size: 26, colour, centred: true })
}

export function tick(canvas: Canvas, x: number, y: number, fill: string, colour: string): void {
  canvas.circle(x, y, 19, fill)
  canvas.line(`M${x - 8} ${y}l6 7l11 -13`, colour, 4)
}

export function cross(canvas: Canvas, x: number, y: number): void {
  canvas.circle(x, y, 19, '#b9b6b1')
  canvas.line(`M${x - 7} ${y - 7}l14 14m0 -14l-14 14`, '#fff', 4)
}

/** A curved arrow whose head follows the end of the curve. */
export function arrow(canvas: Canvas, from: [number, number], to: [number, number], colour: string): void {
  const [x, y] = to
  const angle = Math.atan2(0, x - from[0])
  const barb = (turn: number): string =>
    `${x - 18 * Math.cos(angle + turn)} ${y - 18 * Math.sin(angle + turn)}`
  canvas.line(`M${from.join(' ')}Q${from[0]} ${y} ${x} ${y}M${barb(0.6)}L${x} ${y}L${barb(-0.6)}`, colour, 4)
}

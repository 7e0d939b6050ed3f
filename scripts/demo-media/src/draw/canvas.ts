import sharp, { type Sharp } from 'sharp'

export interface Box {
  x: number
  y: number
  w: number
  h: number
}

export function box(x: number, y: number, w: number, h: number): Box {
  return { x, y, w, h }
}

export function inset({ x, y, w, h }: Box, across: number, down: number = across): Box {
  return box(x + across, y + down, w - 2 * across, h - 2 * down)
}

/** An SVG under construction, which remembers the words drawn on it. */
export class Canvas {
  readonly words: string[] = []
  private readonly parts: string[] = []

  constructor(
    readonly w: number,
    readonly h: number,
  ) {}

  add(markup: string): void {
    this.parts.push(markup)
  }

  fill(colour: string): void {
    this.rect(box(0, 0, this.w, this.h), colour)
  }

  rect({ x, y, w, h }: Box, colour: string, radius = 0): void {
    this.add(`<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${radius}" fill="${colour}"/>`)
  }

  circle(x: number, y: number, radius: number, colour: string): void {
    this.add(`<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`)
  }

  shape(path: string, colour: string): void {
    this.add(`<path d="${path}" fill="${colour}"/>`)
  }

  line(path: string, colour: string, width: number): void {
    const stroke = `stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"`
    this.add(`<path d="${path}" fill="none" ${stroke}/>`)
  }

  /** A soft ellipse that fades to nothing: a shadow or a pool of light. */
  glow({ x, y, w, h }: Box, colour: string, opacity: number): void {
    const id = `glow${this.parts.length}`
    this.add(`<radialGradient id="${id}"><stop stop-color="${colour}" stop-opacity="${opacity}"/>
      <stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>
      <ellipse cx="${x + w / 2}" cy="${y + h / 2}" rx="${w / 2}" ry="${h / 2}" fill="url(#${id})"/>`)
  }

  group(attributes: string, draw: () => void): void {
    this.add(`<g ${attributes}>`)
    draw()
    this.add('</g>')
  }

  render(scale = 1): Sharp {
    const size = `width="${this.w * scale}" height="${this.h * scale}" viewBox="0 0 ${this.w} ${this.h}"`
    return sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${this.parts.join('')}</svg>`))
  }
}

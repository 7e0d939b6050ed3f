import type { Pack } from '../brief'
import { box, type Box, type Canvas } from './canvas'
import { emoji } from './emoji'
import { text } from './text'

interface Outline {
  body: string
  cap: string
  capColour: string
  label: Box
}

/** Each is drawn in a 400 by 400 square. */
const outlines = {
  can: {
    body: 'M120 16H280L300 50V372L284 394H116L100 372V50Z',
    cap: 'M116 4H284V18H116ZM118 392H282L276 400H124Z',
    capColour: '#d5d8dd',
    label: box(114, 100, 172, 230),
  },
  jar: {
    body: 'M92 112H308Q330 122 330 156V370Q330 400 300 400H100Q70 400 70 370V156Q70 122 92 112Z',
    cap: 'M92 46H308Q320 46 320 58V114H80V58Q80 46 92 46Z',
    capColour: '#f4efe6',
    label: box(96, 162, 208, 204),
  },
  dropper: {
    body: 'M166 128H234Q290 136 290 186V378Q290 400 268 400H132Q110 400 110 378V186Q110 136 166 128Z',
    cap: 'M180 22Q180 0 200 0T220 22V74H240V132H160V74H180Z',
    capColour: '#2b2526',
    label: box(124, 192, 152, 180),
  },
  tube: {
    body: 'M100 0H300V22Q292 200 260 340H140Q108 200 100 22Z',
    cap: 'M138 338H262V390Q262 400 252 400H148Q138 400 138 390Z',
    capColour: '#f4efe6',
    label: box(132, 60, 136, 190),
  },
  pouch: {
    body: 'M72 40H328Q318 200 340 384Q340 400 320 400H80Q60 400 60 384Q82 200 72 40Z',
    cap: 'M78 10H322Q330 10 330 18L328 44H72L70 18Q70 10 78 10Z',
    capColour: '#2b2526',
    label: box(102, 104, 196, 240),
  },
  spray: {
    body: 'M178 98H222Q226 140 266 164Q286 176 286 204V380Q286 400 266 400H134Q114 400 114 380V204Q114 176 134 164Q174 140 178 98Z',
    cap: 'M118 6H232Q262 10 266 50L228 56V102H172V54Q160 90 134 104Q152 70 146 40H118Z',
    capColour: '#2b2526',
    label: box(128, 198, 144, 178),
  },
} satisfies Record<string, Outline>

export type PackShape = keyof typeof outlines

const SHEEN = `<linearGradient id="sheen"><stop stop-opacity=".2"/><stop offset=".1" stop-opacity="0"/>
  <stop offset=".1" stop-color="#fff" stop-opacity="0"/><stop offset=".2" stop-color="#fff" stop-opacity=".34"/>
  <stop offset=".42" stop-color="#fff" stop-opacity="0"/><stop offset=".66" stop-opacity="0"/>
  <stop offset="1" stop-opacity=".3"/></linearGradient>`

export function packshot(canvas: Canvas, pack: Pack, square: Box): void {
  const { body, cap, capColour, label } = outlines[pack.shape]
  const { x, y, w, h } = label
  canvas.group(`transform="translate(${square.x} ${square.y}) scale(${square.w / 400})"`, () => {
    canvas.add(SHEEN)
    canvas.shape(body, pack.colour)
    canvas.shape(body, 'url(#sheen)')
    canvas.shape(cap, capColour)
    canvas.shape(cap, 'url(#sheen)')
    canvas.rect(label, '#fffaf0', 10)
    const name = box(x + 12, y + 10, w - 24, h * 0.48)
    text(canvas, pack.label, name, { font: 'serif', size: 44, colour: '#26201d', centred: true })
    emoji(canvas, pack.garnish, box(x, y + h * 0.58, w, h * 0.33))
    emoji(canvas, pack.garnish, box(x + w - 4, 284, 116, 116))
  })
}

import { createRequire } from 'node:module'
import sharp from 'sharp'
import type { Box, Canvas } from './canvas'

const { icons }: { icons: Record<string, { body: string } | undefined> } = createRequire(import.meta.url)(
  '@iconify-json/fluent-emoji/icons.json',
)
const pictures = new Map<string, string>()

/** The artwork's filters leave jagged edges, so it is drawn large once and scaled down. */
export async function loadEmoji(name: string): Promise<void> {
  if (pictures.has(name)) return
  const icon = icons[name]
  if (!icon) throw new Error(`Fluent Emoji has no "${name}"`)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1100" height="1100" viewBox="0 0 32 32">${icon.body}</svg>`
  const png = await sharp(Buffer.from(svg)).trim().resize(620, 620, { fit: 'inside' }).png().toBuffer()
  pictures.set(name, png.toString('base64'))
}

/** Stands the emoji on the bottom edge of the area. */
export function emoji(canvas: Canvas, name: string, { x, y, w, h }: Box): void {
  const picture = pictures.get(name)
  if (!picture) throw new Error(`"${name}" was drawn before it was loaded`)
  canvas.add(`<image x="${x}" y="${y}" width="${w}" height="${h}" preserveAspectRatio="xMidYMax"
    href="data:image/png;base64,${picture}"/>`)
}

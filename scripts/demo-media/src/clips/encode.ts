import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Scene } from './scenes'

/** Turns 720 by 1280 into 576 by 1024, and keeps every size even, as yuv420p needs. */
export const CLIP_SCALE = 0.8
const FPS = 24

/** How each scene's subject enters. The first is in place at once, so the opening frame matches the cover. */
const MOVES = [
  'x=0:y=-abs(36*sin(t*5))*exp(-t)',
  'x=W*exp(-t*8):y=12*sin(t*3)',
  'x=0:y=-H*0.6*exp(-t*8)',
  'x=-W*exp(-t*8):y=0',
]

function filterGraph(scenes: Scene[]): string {
  const shots = scenes.map(({ seconds }, i) => {
    const hold = `loop=${seconds * FPS - 1}:1,setpts=N/${FPS}/TB`
    return `[${2 * i}]format=yuv420p,${hold}[b${i}];[b${i}][${2 * i + 1}]overlay=${MOVES[i]}[s${i}];`
  })
  return `${shots.join('')}${scenes.map((_, i) => `[s${i}]`).join('')}concat=n=${scenes.length}`
}

export async function encode(scenes: Scene[], file: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'swipekeep-clip-'))
  try {
    const inputs: string[] = []
    for (const [i, layer] of scenes.flatMap((scene) => [scene.backdrop, scene.subject]).entries()) {
      const picture = join(folder, `${i}.png`)
      await layer.render(CLIP_SCALE).png({ compressionLevel: 1 }).toFile(picture)
      inputs.push('-framerate', `${FPS}`, '-i', picture)
    }
    // One thread, because x264's output depends on the thread count.
    const codec = `-r ${FPS} -c:v libx264 -preset medium -tune animation -crf 32 -threads 1 -pix_fmt yuv420p`
    const output = `${codec} -colorspace smpte170m -movflags +faststart -fflags +bitexact`.split(' ')
    await promisify(execFile)('ffmpeg', [
      '-y',
      '-v',
      'error',
      ...inputs,
      '-filter_complex',
      filterGraph(scenes),
      ...output,
      file,
    ])
  } finally {
    await rm(folder, { recursive: true })
  }
}

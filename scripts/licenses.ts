import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const target = join('out', 'licenses')

/** Ships the licence of each bundled package. Vite's own `build.license` misses workers and utility processes. */
export function licenses(): Plugin {
  return {
    name: 'licenses',
    generateBundle() {
      const found = [...this.getModuleIds()].flatMap((id) => {
        const [folder, name] = /^[^\0]*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id) ?? []
        return folder && name ? [[folder, name] as const] : []
      })
      mkdirSync(target, { recursive: true })
      for (const [folder, name] of new Map(found)) {
        const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))
        // A package with no such file names its licence in its manifest.
        const texts = (files.length > 0 ? files : ['package.json']).map((file) =>
          readFileSync(join(folder, file), 'utf8'),
        )
        writeFileSync(join(target, `${name.replace('/', '-')}.txt`), texts.join('\n'))
      }
    },
  }
}

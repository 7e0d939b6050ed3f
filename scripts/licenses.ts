import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/** Ships the licence of each bundled package. Vite's own `build.license` misses workers and utility processes. */
export function licenses(): Plugin {
  return {
    name: 'licenses',
    generateBundle() {
      const found = [...this.getModuleIds()].flatMap((id) => {
        const [folder, name] = /^[^\0]*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id) ?? []
        return folder && name ? [[folder, name] as const] : []
      })
      for (const [folder, name] of new Map(found)) {
        const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file))
        // A package with no such file names its licence in its manifest.
        const source = (texts.length > 0 ? texts : ['package.json'])
          .map((file) => readFileSync(join(folder, file), 'utf8'))
          .join('\n')
        this.emitFile({
          type: 'asset',
          name: `license-${name.replace('/', '-')}.txt`,
          source: `${name}\n\n${source}`,
        })
      }
    },
  }
}

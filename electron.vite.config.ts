import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export const alias: Record<string, string> = {
  '@contract': resolve('src-preload/contract'),
  '@main': resolve('src-main'),
  '@renderer': resolve('src-renderer'),
}

export default defineConfig({
  main: {
    resolve: { alias },
    build: { rolldownOptions: { input: 'src-main/index.ts' } },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be CommonJS.
    build: { rolldownOptions: { input: 'src-preload/index.ts', output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [vue()],
    worker: { format: 'es' },
    build: { minify: true, rolldownOptions: { input: resolve('src-renderer/index.html') } },
  },
})

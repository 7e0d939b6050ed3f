import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { licenses } from './scripts/licenses.ts'

export const alias: Record<string, string> = {
  '@contract': resolve('src-preload/contract'),
  '@main': resolve('src-main'),
  '@renderer': resolve('src-renderer'),
}

const devServer = { host: '127.0.0.1', port: 5273 }

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [licenses()],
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
    plugins: [vue(), licenses()],
    // The page is served from the app's own origin even here, so it must be told where Vite's socket is.
    server: { ...devServer, strictPort: true, ws: { ...devServer, protocol: 'ws' } },
    worker: { format: 'es', plugins: () => [licenses()] },
    build: {
      minify: true,
      chunkSizeWarningLimit: 1500,
      rolldownOptions: {
        input: resolve('src-renderer/index.html'),
        // What the first screen needs is one file, because each file is a round trip to main.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
})

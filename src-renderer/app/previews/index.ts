import { main, onMain } from '../links/main'
import type { Preview } from './worker'

/** Makes the card-sized pictures that main asks for. Main cannot decode pictures, and a worker does it off the page. */
export function makePreviews(): void {
  let worker: Worker | undefined
  onMain('preview.wanted', ({ key }) => {
    if (!worker) {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
      worker.onmessage = ({ data }: MessageEvent<Preview>) =>
        void main('previews.store', data).catch(console.error)
    }
    worker.postMessage(key)
  })
}

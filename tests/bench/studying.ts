// What the benchmarks of analysis and variants share. SWIPEKEEP_BENCH_SCALE=0.1 makes every set a tenth of its size.
import { expect, type Running } from '../support/app'
import { rowsOnDisk } from '../support/organising'

const scale = Number(process.env.SWIPEKEEP_BENCH_SCALE ?? 1)
export const scaled = (count: number) => Math.round(count * scale)
export const share = (value: number) => `${(value * 100).toFixed(1)}%`
export const patiently = { timeout: 300_000, intervals: [500] }

export const switchAnalysis = ({ invoke }: Running, fingerprints: boolean, screenText: boolean) =>
  invoke('journal.append', {
    put: { preferences: [{ key: 'analysis', value: { fingerprints, screenText } }] },
  })

export async function importFolder({ choose, invoke }: Running, folder: string) {
  await choose(folder)
  await invoke('library.import', { paths: await invoke('session.pickFiles', { folders: true }) })
}

export async function analysed({ home }: Running, table: 'fingerprints' | 'screenTexts', count: number) {
  await expect.poll(async () => (await rowsOnDisk(home, table)).length, patiently).toBe(count)
}

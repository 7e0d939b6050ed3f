import type { ExportResult, Handover } from '@contract/operations/export'
import { findFiles, putFiles, textContent, type Exporting } from './ad-files'
import { briefPage, type ShownReference } from './brief-page/page'
import { readTemplate } from './names'

const nameOf = readTemplate('media/{number} {brand} {headline}')

/** The page comes last, so a folder that has one is complete. */
export async function exportBrief(exporting: Exporting, brief: Handover, now: number): Promise<ExportResult> {
  const { destination, demo, onProgress } = exporting
  const references: ShownReference[] = []
  for (const [at, reference] of brief.references.entries()) {
    const found = findFiles(exporting, reference.item)
    const name = nameOf(reference.item, { number: at + 1, total: brief.references.length })
    const files = await putFiles(exporting, found, name, ['media', 'covers', 'transcripts'])
    references.push({ ...reference, files, isVideo: found.media?.role === 'video' })
    onProgress(at + 1)
  }
  await destination.put('index', '.html', textContent(await briefPage({ ...brief, references }, demo, now)))
  const missing = references.flatMap(({ item, files }) => (files.media ? [] : [item.ad.key]))
  return { ...(await destination.finish()), missing }
}

import type { ExportPart, ExportResult, Handover, Shortfall } from '@contract/operations/export'
import { findFiles, noteShortfall, putFiles, textContent, type Exporting } from './ad-files'
import { briefPage, type ShownReference } from './brief-page/page'
import { readTemplate } from './names'

const nameOf = readTemplate('media/{number} {brand} {headline}')
const include: ExportPart[] = ['media', 'covers', 'transcripts']

/** The page comes last, so a folder that has one is complete. */
export async function exportBrief(exporting: Exporting, brief: Handover, now: number): Promise<ExportResult> {
  const { destination, demo, onProgress } = exporting
  const references: ShownReference[] = []
  const shortfall: Shortfall = { missing: [], lost: [] }
  for (const [at, reference] of brief.references.entries()) {
    const found = findFiles(exporting, reference.item)
    const name = nameOf(reference.item, { number: at + 1, total: brief.references.length })
    const files = await putFiles(exporting, found, name, include)
    noteShortfall(shortfall, found, include)
    references.push({ ...reference, files, isVideo: found.media?.role === 'video' })
    onProgress(at + 1)
  }
  await destination.put('index', '.html', textContent(await briefPage({ ...brief, references }, demo, now)))
  return { ...(await destination.finish()), ...shortfall }
}

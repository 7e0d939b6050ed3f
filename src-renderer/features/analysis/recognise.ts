import english from '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz?url'
import { createWorker, OEM, PSM, type Worker } from 'tesseract.js'
import corePath from 'tesseract.js-core/tesseract-core-relaxedsimd-lstm.wasm.js?url'
import workerPath from 'tesseract.js/dist/worker.min.js?url'
import { lightness } from '@renderer/engine/study/print'
import { mergeLines, type ReadLine } from './lines'

/**
 * The recogniser splits a picture into ink and paper at one lightness, which loses white captions over a photograph.
 * So a second pass shows it only what is nearly white, as ink.
 */
const passes: { layout: PSM; shade: (light: number) => number }[] = [
  { layout: PSM.AUTO, shade: (light) => light },
  { layout: PSM.SPARSE_TEXT, shade: (light) => (light > 205 ? 0 : 255) },
]

/** It lives as long as the worker that imports this file. */
export async function startRecogniser(): Promise<Worker> {
  // All three paths default to a CDN. A file name is appended to `langPath`, where the `#` makes it harmless.
  const paths = { workerPath, corePath, langPath: `${english}#` }
  const options = { ...paths, workerBlobURL: false, cacheMethod: 'none', errorHandler: console.warn }
  const recogniser = await createWorker('eng', OEM.LSTM_ONLY, options)
  await recogniser.setParameters({ user_defined_dpi: '150', debug_file: '/dev/null' })
  return recogniser
}

/** As a PGM file, which costs nothing to write or read. */
function greyFile({ width, height, data }: ImageData, shade: (light: number) => number): Blob {
  const grey = new Uint8Array(width * height)
  for (let at = 0; at < grey.length; at++)
    grey[at] = shade(lightness(data[at * 4] ?? 0, data[at * 4 + 1] ?? 0, data[at * 4 + 2] ?? 0))
  return new Blob([`P5 ${width} ${height} 255\n`, grey])
}

export async function readLines(recogniser: Worker, picture: ImageData): Promise<string[]> {
  const lines: ReadLine[] = []
  for (const { layout, shade } of passes) {
    await recogniser.setParameters({ tessedit_pageseg_mode: layout })
    const { data } = await recogniser.recognize(greyFile(picture, shade), {}, { blocks: true, text: false })
    lines.push(...(data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((each) => each.lines))
  }
  return mergeLines(lines)
}

import { AppError } from '@contract/failure'
import { keptJob } from '@contract/operations/downloads'
import type { Container, ExportChoices, ExportedAd, ExportResult } from '@contract/operations/export'
import { isPlatform, type AdKey } from '@contract/records/ad'
import type { Engine } from '../../core/engine'
import type { Database } from '../../database'
import { keep } from '../../library/keep'
import { fetchMedia } from '../../library/media'
import { readCards } from '../../library/read'
import { readReferences } from '../read'
import { allAdditions, readExported, type Additions } from './read'

export interface Survey {
  /** Of the videos and pictures that are on disk, without covers. */
  bytes: number
  /** Ads of the catalogue whose video or picture is not on disk. */
  lacking: AdKey[]
}

export interface ExportCommands {
  'export.survey': (keys: readonly AdKey[]) => Promise<Survey>
  /** Keeps those ads that are not kept, and puts their downloads first. */
  'export.fetch': (keys: readonly AdKey[]) => Promise<void>
  /** `within` has the keys of the folders that are being exported. */
  'export.ads': (
    keys: readonly AdKey[],
    choices: ExportChoices,
    within: readonly string[],
  ) => Promise<ExportResult>
  'export.brief': (brief: string, to: Container) => Promise<ExportResult>
}

/** Small enough that neither a message nor its rows in the CSV hold up main. */
const batch = 100
const batchesAhead = 20
/** From this share of the library on, whole tables are read instead of each ad's rows. */
const largeShare = 0.1

/** Reading starts at once, so a short export is read whole while the user chooses where it goes. */
function readBatches(
  db: Database,
  keys: readonly AdKey[],
  within: readonly string[],
): ReadableStream<ExportedAd[]> {
  let additions: Promise<Additions> | undefined
  let read = 0
  const source: UnderlyingDefaultSource<ExportedAd[]> = {
    async start() {
      if (keys.length > batch && keys.length >= largeShare * (await db.kept.count()))
        additions = allAdditions(db)
    },
    async pull(batches) {
      if (read >= keys.length) return batches.close()
      batches.enqueue(await readExported(db, keys.slice(read, (read += batch)), within, additions))
    },
  }
  return new ReadableStream(source, { highWaterMark: batchesAhead })
}

async function streamAds(
  { db, main }: Engine,
  keys: readonly AdKey[],
  choices: ExportChoices,
  within: readonly string[],
): Promise<ExportResult> {
  const batches = readBatches(db, keys, within)
  await main('export.begin', { ...choices, total: keys.length })
  try {
    for await (const items of batches) await main('export.add', { items })
    return await main('export.finish')
  } catch (error) {
    await main('export.cancel')
    throw error
  }
}

async function handOver({ db, main }: Engine, key: string, to: Container): Promise<ExportResult> {
  const [brief, rows] = await Promise.all([db.briefs.get(key), readReferences(db, key)])
  if (!brief) throw new AppError('invalid_input', 'That brief has been deleted.')
  const items = await readExported(
    db,
    rows.map(({ ad }) => ad),
  )
  const references = rows.flatMap(({ ad, comment, clip }) => {
    const item = items.find((each) => each.ad.key === ad)
    return item ? [{ item, comment, clip }] : []
  })
  return main('export.brief', { to, title: brief.title, notes: brief.notes, references })
}

export function startExport(engine: Engine): ExportCommands {
  /** Edits that are still being written belong in the export, and closing the window must not cut it short. */
  async function whileBusy(work: () => Promise<ExportResult>): Promise<ExportResult> {
    engine.setBusy('export', true)
    try {
      await engine.caughtUp()
      return await work()
    } finally {
      engine.setBusy('export', false)
    }
  }

  return {
    'export.survey': async (keys) => {
      const survey: Survey = { bytes: 0, lacking: [] }
      for (const { ad, picture, video } of await readCards(engine.db, keys)) {
        const media = video ?? (ad.format === 'video' ? undefined : picture)
        survey.bytes += media?.size ?? 0
        if (!media && isPlatform(ad.source)) survey.lacking.push(ad.key)
      }
      return survey
    },
    'export.fetch': async (keys) => {
      await keep(engine, keys)
      await fetchMedia(engine, keys, keptJob)
    },
    'export.ads': (keys, choices, within) => whileBusy(() => streamAds(engine, keys, choices, within)),
    'export.brief': (brief, to) => whileBusy(() => handOver(engine, brief, to)),
  }
}

import { AppError, toFailure } from '@contract/failure'
import type { AttachReport, ImportReport } from '@contract/operations/library'
import { splitAdKey, type AdKey } from '@contract/records/ad'
import type { KeptFile } from '@contract/tables/library'
import type { Engine } from '../core/engine'
import { toggleStep } from '../core/history'
import { planAddAds } from '../folders/plans'
import { keep, trash } from '../library/keep'
import { countAds } from './edit-ads'

export interface FileCommands {
  /** `restored` are those of `already` that were in the trash. */
  'files.import': (paths: string[], folder?: string) => Promise<ImportReport & { restored: number }>
  'files.attach': (ad: AdKey, paths: string[]) => Promise<AttachReport>
  /** `title` names the file. */
  'files.attachFrame': (ad: AdKey, bytes: Uint8Array<ArrayBuffer>, title: string) => Promise<AttachReport>
  /** For a video that has no picture. It leaves an ad in the trash where it is. */
  'files.setCover': (ad: AdKey, bytes: Uint8Array<ArrayBuffer>) => Promise<void>
  /** Deletes the library's copy, so it cannot be undone. */
  'files.remove': (file: string) => Promise<void>
}

/** What the user attached. A downloaded file, and an imported item's own file and cover, go only with their ad. */
export function isRemovable({ own, role, ad }: KeptFile): boolean {
  return role.startsWith('attachment-') || (own === true && splitAdKey(ad).source !== 'local')
}

export function fileCommands(engine: Engine): FileCommands {
  const { db, main, write, history } = engine
  let running = 0

  async function whileBusy<Report>(work: Promise<Report>): Promise<Report> {
    engine.setBusy('import', ++running > 0)
    try {
      const report = await work
      // The page reads the new rows next. If the library has gone, the report says so.
      await engine.caughtUp().catch(() => undefined)
      return report
    } finally {
      engine.setBusy('import', --running > 0)
    }
  }

  /** Keeps the ad, since a file of an ad outside the library could never be found again. */
  async function hostFor(key: AdKey): Promise<{ ad: AdKey; brand?: string }> {
    await keep(engine, [key])
    const ad = await db.ads.get(key)
    if (!ad) throw new AppError('invalid_input', 'This ad is no longer at hand. Search for it again.')
    return { ad: key, brand: ad.brands[0] }
  }

  /** Gives how many of those that were there already it took out of the trash. */
  async function place({ added, already }: ImportReport, folder: string | undefined): Promise<number> {
    const restored = await keep(engine, already)
    await write(async () =>
      folder && (await db.folders.get(folder))?.kind === 'ads'
        ? planAddAds(db, folder, [...added, ...already])
        : undefined,
    )
    const arrived = [...added, ...restored]
    if (arrived.length > 0)
      history.record(
        toggleStep(
          `Import ${countAds(arrived.length)}`,
          () => trash(engine, arrived),
          () => keep(engine, arrived),
        ),
      )
    return restored.length
  }

  return {
    'files.import': async (paths, folder) => {
      const report = await whileBusy(main('library.import', { paths }))
      try {
        return { ...report, restored: await place(report, folder) }
      } catch (error) {
        return { ...report, restored: 0, stopped: report.stopped ?? toFailure(error) }
      }
    },

    'files.attach': async (ad, paths) => whileBusy(main('library.attach', { ...(await hostFor(ad)), paths })),

    'files.attachFrame': async (ad, bytes, title) =>
      whileBusy(main('library.attachFrame', { ...(await hostFor(ad)), bytes, title })),

    'files.setCover': async (key, bytes) => {
      const ad = await db.ads.get(key)
      if (ad) await main('library.attachFrame', { ad: key, brand: ad.brands[0], title: ad.headline, bytes })
    },

    'files.remove': (key) =>
      write(async () => {
        const file = await db.files.get(key)
        return file && isRemovable(file) ? { del: { files: [key] } } : undefined
      }),
  }
}

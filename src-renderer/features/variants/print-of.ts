import { AppError } from '@contract/failure'
import { mediaPath } from '@contract/media-path'
import type { AdKey } from '@contract/records/ad'
import { fileKey } from '@contract/tables/library'
import { db } from '@renderer/app/links/engine'
import { withAnalyser } from '../analysis/analyser'

const maxMegabytes = 50

export async function printOfPicture(picture: Blob): Promise<string> {
  if (picture.size > maxMegabytes * 1e6)
    throw new AppError('too_large', `Choose a picture of up to ${maxMegabytes} MB.`)
  return withAnalyser((analyser) => analyser.printOf(picture)).catch(() => {
    throw new AppError(
      'invalid_input',
      'That file cannot be read as a picture. Use a JPEG, PNG, WebP, AVIF or GIF.',
    )
  })
}

/** Of its picture or cover. An ad that is not kept, or not analysed yet, is looked at now. */
export async function printOfAd(ad: AdKey): Promise<string> {
  const stored = await db.fingerprints.bulkGet([fileKey(ad, 'picture'), fileKey(ad, 'video')])
  const [print] = stored.flatMap((row) => row?.prints ?? [])
  if (print) return print
  const response = await fetch(mediaPath(ad, 'picture'))
  if (!response.ok)
    throw new AppError(
      'download_failed',
      'This ad’s picture is not on this computer and cannot be fetched now.',
    )
  return printOfPicture(await response.blob())
}

import { AppError } from '@contract/failure'
import { mediaPath } from '@contract/media-path'
import type { AdKey } from '@contract/records/ad'
import { db } from '@renderer/app/links/engine'
import { showToast } from '@renderer/components/feedback/toasts'
import { plural, wholeNumber } from '@renderer/components/format'
import { readAds } from '@renderer/engine/library/read'

const mostCopied = 1000

export async function copyText(keys: readonly AdKey[]): Promise<void> {
  if (keys.length > mostCopied)
    throw new AppError(
      'too_large',
      `The text of ${wholeNumber(mostCopied)} ads can be copied. Export a CSV for more.`,
    )
  const texts = (await readAds(db, keys))
    .map((ad) => [ad?.headline, ad?.copy].filter(Boolean).join('\n\n'))
    .filter(Boolean)
  if (texts.length === 0) return showToast({ text: 'There is no text to copy' })
  await navigator.clipboard.writeText(texts.join('\n\n———\n\n'))
  showToast({
    text: keys.length === 1 ? 'Copied the text' : `Copied the text of ${plural(texts.length, 'ad')}`,
  })
}

/** At full size, and as PNG, the one kind of picture that the clipboard takes. */
export async function copyPicture(key: AdKey): Promise<void> {
  const response = await fetch(mediaPath(key, 'picture'))
  if (!response.ok)
    throw new AppError('download_failed', 'The picture is not on this computer and cannot be fetched now.')
  const picture = await createImageBitmap(await response.blob())
  const canvas = new OffscreenCanvas(picture.width, picture.height)
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(picture)
  await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })])
  showToast({ text: 'Copied the picture' })
}

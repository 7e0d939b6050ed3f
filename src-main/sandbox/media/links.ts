import { createHmac } from 'node:crypto'
import { linkLifetime } from '@contract/service/limits'
import { second } from '../time'
import type { MediaFile, Rendition } from './files'

export interface MediaLinks {
  /** Where the media host listens. */
  origin: string
  issue(file: MediaFile, now: number): string
  /** Nothing for a path that was edited or never issued. */
  read(path: string): { file: MediaFile; expiresAt: number } | undefined
}

const permanent: Rendition[] = ['transcript', 'icon']

export function createMediaLinks(origin: string): MediaLinks {
  let issued = 0
  // The signature guards against edited links, not against anyone: the secret is fixed so links outlive a restart.
  const sign = (text: string): string =>
    createHmac('sha256', 'sandbox').update(text).digest('hex').slice(0, 24)
  return {
    origin,
    issue({ key, rendition }, now) {
      const lifetime = permanent.includes(rendition)
        ? 'exp:0/0'
        : `exp:${Math.floor((now + linkLifetime) / second)}/${(issued++).toString(36)}`
      const signed = `${lifetime}/${rendition}/${Buffer.from(key).toString('base64url')}`
      return `${this.origin}/${sign(signed)}/${signed}`
    },
    read(path) {
      const [, signature, signed, expiry, rendition, key] =
        /^\/(\w+)\/(exp:(\d+)\/\w+\/(\w+)\/([\w-]+))$/.exec(path) ?? []
      if (!signed || !key || signature !== sign(signed)) return undefined
      return {
        file: { key: Buffer.from(key, 'base64url').toString(), rendition: rendition as Rendition },
        expiresAt: Number(expiry) * second || Infinity,
      }
    },
  }
}

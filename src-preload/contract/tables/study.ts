import type { AdKey } from '../records/ad'

/** What an ad's picture or video looks like, in a form that survives resizing and recompression. */
export interface Fingerprint {
  /** The key of the file's row. */
  key: string
  ad: AdKey
  /** Of the file that was looked at. Another ad with the same file copies the row. */
  hash: string
  /** In base64: one for a picture, several for a video, and none when the file cannot be decoded. */
  prints: string[]
  /** The picture of a video ad. It is found by likeness, but only the video decides the ad's stack. */
  cover?: true
}

/** The words in an ad's picture, or in the opening frames of its video. */
export interface ScreenText {
  key: AdKey
  /** Of the file that was read. Another ad with the same file copies the row. */
  hash: string
  /** Empty when there are none, or the file cannot be decoded. */
  text: string
}

/** Only an ad that shares its creative with another has a row. */
export interface Stacking {
  key: AdKey
  /** The same for every ad in the stack. It has no other meaning. */
  stack: string
}

/** The service said that it has no transcript of this ad, so a batch does not pay to ask again. */
export interface MissingTranscript {
  key: AdKey
  askedAt: number
}

export interface StudyTables {
  fingerprints: Fingerprint
  screenTexts: ScreenText
  stacks: Stacking
  missingTranscripts: MissingTranscript
}

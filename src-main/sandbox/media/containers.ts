import { crc32, deflateSync } from 'node:zlib'
import { seeded } from '../random'

/** A file as a list of pieces, so that padding it to any size takes no memory. */
export interface Content {
  type: string
  pieces: Buffer[]
}

const blank = Buffer.alloc(65_000)

export function sizeOf(pieces: Buffer[]): number {
  return pieces.reduce((size, piece) => size + piece.length, 0)
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function pngChunk(name: string, data: Buffer): Buffer[] {
  return [uint32(data.length), Buffer.from(name), data, uint32(crc32(data, crc32(name)))]
}

interface Container {
  type: string
  /** A block that decoders skip. */
  note(data: Buffer): Buffer[]
  insert(file: Buffer, notes: Buffer[]): Buffer[]
}

const beforeLast =
  (count: number): Container['insert'] =>
  (file, notes) => [file.subarray(0, -count), ...notes, file.subarray(-count)]

const containers: Record<string, Container> = {
  '.jpg': {
    type: 'image/jpeg',
    note: (data) => [uint32(0xfffe0000 + data.length + 2), data],
    insert: beforeLast(2),
  },
  '.png': { type: 'image/png', note: (data) => pngChunk('noTe', data), insert: beforeLast(12) },
  '.webp': {
    type: 'image/webp',
    note: (data) => [
      Buffer.from('NOTE'),
      uint32(data.length).reverse(),
      data,
      blank.subarray(0, data.length % 2),
    ],
    insert: (file, notes) => [
      file.subarray(0, 4),
      uint32(file.length + sizeOf(notes) - 8).reverse(),
      file.subarray(8),
      ...notes,
    ],
  },
  '.mp4': {
    type: 'video/mp4',
    note: (data) => [uint32(data.length + 8), Buffer.from('free'), data],
    insert: (file, notes) => [file, ...notes],
  },
}

/** The same picture or video, still valid, with `mark` in its bytes and padded to within a few bytes of `size`. */
export function marked(file: Buffer, extension: string, mark: string, size = 0): Content {
  const container = containers[extension]
  if (!container) throw new Error(`The sandbox cannot serve ${extension} files.`)
  const notes = container.note(Buffer.from(mark))
  const overhead = sizeOf(container.note(Buffer.alloc(0)))
  for (let lacking = size - file.length - sizeOf(notes); lacking >= overhead;) {
    const padding = container.note(blank.subarray(0, lacking - overhead))
    notes.push(...padding)
    lacking -= sizeOf(padding)
  }
  return { type: container.type, pieces: container.insert(file, notes) }
}

/** A mirrored pattern in one colour, as the logo of an invented app or technology. */
export function icon(name: string): Content {
  const random = seeded('icon', name)
  const colour = [random.int(30, 190), random.int(30, 190), random.int(30, 190)]
  const cells = Array.from({ length: 7 }, () => Array.from({ length: 4 }, () => random.chance(0.55)))
  const side = 56
  const lines = Array.from({ length: side }, (_, y) => {
    const pixels = Array.from({ length: side }, (_, x) => {
      const [row, column] = [y >> 3, Math.min(x, side - 1 - x) >> 3]
      return Number(row % 6 !== 0 && column > 0 && cells[row]?.[column])
    })
    return Buffer.from([0, ...pixels])
  })
  const pieces = [
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...pngChunk('IHDR', Buffer.concat([uint32(side), uint32(side), Buffer.from([8, 3, 0, 0, 0])])),
    ...pngChunk('PLTE', Buffer.from([...colour, 255, 255, 255])),
    ...pngChunk('IDAT', deflateSync(Buffer.concat(lines))),
    ...pngChunk('IEND', Buffer.alloc(0)),
  ]
  return { type: 'image/png', pieces }
}

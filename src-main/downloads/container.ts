import { open, type FileHandle } from 'node:fs/promises'

async function read(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, Math.max(0, position))
  return buffer.subarray(0, bytesRead)
}

/** MP4, QuickTime, AVIF and HEIC are boxes laid end to end, among them an index and the data. */
async function boxesAreWhole(file: FileHandle, size: number): Promise<boolean> {
  const names = new Set<string>()
  let position = 0
  while (position + 8 <= size) {
    const header = await read(file, position, 16)
    const stated = header.readUInt32BE(0)
    const length =
      stated === 1 && header.length === 16 ? Number(header.readBigUInt64BE(8)) : stated || size - position
    if (length < 8) return false
    names.add(header.toString('latin1', 4, 8))
    position += length
  }
  return position === size && names.has('mdat') && (names.has('moov') || names.has('meta'))
}

/** WebM is a header and a segment, each with its length, unless it was recorded live. */
function segmentIsWhole(head: Buffer, size: number): boolean {
  const start = head.indexOf('18538067', 0, 'hex') + 4
  if (start < 4) return false
  const width = Math.clz32(head[start] ?? 0) - 23
  const mask = (1n << BigInt(7 * width)) - 1n
  const length = BigInt(`0x0${head.toString('hex', start, start + width)}`) & mask
  return length === mask || start + width + Number(length) <= size
}

/** Whether a file ends where its format says that it should. For replies that declared no length. */
export async function isWhole(path: string, size: number): Promise<boolean> {
  const file = await open(path)
  try {
    const head = await read(file, 0, 256)
    const tail = await read(file, size - 32, 32)
    const start = head.toString('latin1')
    if (start.startsWith('\xff\xd8')) return tail.includes('ffd9', 0, 'hex')
    if (start.startsWith('\x89PNG')) return tail.includes('IEND\xae\x42\x60\x82', 0, 'latin1')
    if (start.startsWith('GIF8')) return tail.toString('hex').endsWith('003b')
    if (start.startsWith('RIFF')) return head.readUInt32LE(4) + 8 <= size
    if (start.startsWith('\x1a\x45\xdf\xa3')) return segmentIsWhole(head, size)
    if (start.startsWith('ftyp', 4)) return await boxesAreWhole(file, size)
    return true
  } finally {
    await file.close()
  }
}

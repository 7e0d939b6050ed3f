import { missing } from '@contract/search/query'
import { type Blocks, blockSize } from './blocks'

type Numbers = Float64Array | Int32Array

/** A number for each slot, read from disk when first used. */
export class Column<Values extends Numbers> {
  /** Goes up with every change, so that what is derived from the column can tell that it is stale. */
  version = 0
  private loaded?: Values

  constructor(
    private readonly blocks: Blocks,
    private readonly allocate: (length: number) => Values,
  ) {}

  /** At least `length` values. */
  values(length: number): Values {
    this.loaded ??= this.load()
    if (this.loaded.length < length) {
      const grown = this.allocate(Math.ceil((length * 1.1) / blockSize) * blockSize)
      grown.set(this.loaded)
      this.loaded = grown
    }
    return this.loaded
  }

  get(slot: number): number {
    return this.values(slot + 1)[slot] ?? NaN
  }

  set(slot: number, value: number): void {
    const values = this.values(slot + 1)
    if (Object.is(values[slot], value)) return
    values[slot] = value
    this.version++
    this.blocks.touch(Math.floor(slot / blockSize), this.encode)
  }

  private readonly encode = (block: number): Uint8Array => bytesOf(this.values(0), block)

  private load(): Values {
    const count = this.blocks.count()
    const values = this.allocate(count * blockSize)
    for (let block = 0; block < count; block++) bytesOf(values, block).set(this.blocks.read(block) ?? [])
    return values
  }
}

function bytesOf({ buffer, BYTES_PER_ELEMENT }: Numbers, block: number): Uint8Array {
  return new Uint8Array(buffer, block * blockSize * BYTES_PER_ELEMENT, blockSize * BYTES_PER_ELEMENT)
}

/** NaN marks an unknown value, and fails every comparison. */
export function measureColumn(blocks: Blocks): Column<Float64Array> {
  return new Column(blocks, (length) => new Float64Array(length).fill(NaN))
}

export function codeColumn(blocks: Blocks): Column<Int32Array> {
  return new Column(blocks, (length) => new Int32Array(length))
}

/** Numbers strings in the order met. Reading by number loads only the block that holds it. */
export class Dictionary {
  private readonly loaded: string[][] = []
  private ids?: Map<string, number>
  private length?: number

  constructor(private readonly blocks: Blocks) {}

  get size(): number {
    if (this.length === undefined) {
      const last = Math.max(0, this.blocks.count() - 1)
      this.length = last * blockSize + this.block(last).length
    }
    return this.length
  }

  at(id: number): string {
    return this.block(Math.floor(id / blockSize))[id % blockSize] ?? ''
  }

  lookup(): Map<string, number> {
    if (!this.ids) {
      const ids = new Map<string, number>()
      for (let id = 0; id < this.size; id++) ids.set(this.at(id), id)
      this.ids = ids
    }
    return this.ids
  }

  intern(text: string): number {
    const known = this.lookup().get(text)
    if (known !== undefined) return known
    const id = this.size
    const block = Math.floor(id / blockSize)
    this.block(block).push(text)
    this.lookup().set(text, id)
    this.length = id + 1
    this.blocks.touch(block, this.encode)
    return id
  }

  private readonly encode = (block: number): Uint8Array => Buffer.from(JSON.stringify(this.block(block)))

  private block(block: number): string[] {
    return (this.loaded[block] ??= JSON.parse(
      new TextDecoder().decode(this.blocks.read(block)) || '[]',
    ) as string[])
  }
}

/**
 * A set of names for each slot. Each distinct set has a code, 0 for the empty one, so a filter is decided once for
 * each set, and filtering or counting ads is a pass over integers.
 */
export class LabelColumn {
  readonly codes: Column<Int32Array>
  private readonly sets: Dictionary
  private readonly codesByName = new Map<string, number[]>([[missing, [0]]])
  private listed = 1

  constructor(codes: Blocks, sets: Blocks) {
    this.codes = codeColumn(codes)
    this.sets = new Dictionary(sets)
  }

  get codeCount(): number {
    return this.sets.size + 1
  }

  namesOf(code: number): string[] {
    return code === 0 ? [] : (JSON.parse(this.sets.at(code - 1)) as string[])
  }

  codeOf(names: (string | null | undefined)[]): number {
    const set = [...new Set(names.filter(Boolean))].sort()
    return set.length === 0 ? 0 : this.sets.intern(JSON.stringify(set)) + 1
  }

  set(slot: number, names: (string | null | undefined)[]): void {
    this.codes.set(slot, this.codeOf(names))
  }

  /** Every name, with the codes of the sets that hold it. */
  names(): Map<string, number[]> {
    for (; this.listed < this.codeCount; this.listed++) {
      for (const name of this.namesOf(this.listed)) {
        const codes = this.codesByName.get(name)
        if (codes) codes.push(this.listed)
        else this.codesByName.set(name, [this.listed])
      }
    }
    return this.codesByName
  }
}

export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number
  /** Both bounds included. */
  int(min: number, max: number): number
  /** Evenly spread over orders of magnitude, as traffic and budgets are. */
  scaled(min: number, max: number): number
  chance(probability: number): boolean
  pick<Item>(items: readonly Item[]): Item
  shuffle<Item>(items: readonly Item[]): Item[]
  some<Item>(items: readonly Item[], min: number, max: number): Item[]
  digits(count: number): string
}

/** The same labels always give the same sequence, so each part of the catalogue can be made on its own. */
export function seeded(...labels: (string | number)[]): Random {
  let state = 0x811c9dc5
  for (const letter of labels.join('/')) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193)

  const fraction = (): number => {
    state = (state + 0x9e3779b9) | 0
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97)
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32
  }
  const int = (min: number, max: number): number => min + Math.floor(fraction() * (max - min + 1))
  const shuffle = <Item>(items: readonly Item[]): Item[] =>
    items
      .map((item) => ({ item, place: fraction() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item)

  return {
    fraction,
    int,
    shuffle,
    scaled: (min, max) => min * (max / min) ** fraction(),
    chance: (probability) => fraction() < probability,
    pick: (items) => cycle(items, int(0, items.length - 1)),
    some: (items, min, max) => shuffle(items).slice(0, int(min, max)),
    digits: (count) => String(int(10 ** (count - 1), 10 ** count - 1)),
  }
}

/** The item at `index`, starting over at the end of the list. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length]
  if (item === undefined) throw new Error('There is nothing to choose from.')
  return item
}

// The demo's service answers a search with such a seed from its catalogue of some days ago. To any other service it is
// a seed like the rest, which changes nothing in a sorted list.

export const pastSeed = (daysAgo: number): string => `days-ago-${daysAgo}`

export const daysAgoIn = (seed = ''): number => Number(/^days-ago-(\d\d?)$/.exec(seed)?.[1] ?? 0)

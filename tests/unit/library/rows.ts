/** Applies an entry to rows that are held by `table/key`. */
export function apply(state, { put = {}, del = {} }) {
  for (const [table, keys] of Object.entries<string[]>(del))
    for (const key of keys) Reflect.deleteProperty(state, `${table}/${key}`)
  for (const [table, rows] of Object.entries<{ key: string }[]>(put))
    for (const row of rows) state[`${table}/${row.key}`] = row
  return state
}

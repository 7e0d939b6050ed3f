export const defaultPageSize = 20

export interface PageAsked {
  page?: number
  page_size?: number
}

export interface Page<Item> {
  data: Item[]
  pagination: { page: number; page_size: number; total: number; total_pages: number }
}

export function pageOf<Item>(
  items: readonly Item[],
  { page = 1, page_size = defaultPageSize }: PageAsked,
  recorded: boolean,
  total = items.length,
): Page<Item> {
  return {
    data: items.slice((page - 1) * page_size, page * page_size),
    pagination: {
      page,
      page_size,
      total,
      total_pages: Math.max(recorded ? 1 : 0, Math.ceil(total / page_size)),
    },
  }
}

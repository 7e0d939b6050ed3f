export function brandPath(brandId: string, tab = ''): string {
  return `/brands/${encodeURIComponent(brandId)}${tab && `/${tab}`}`
}

import { AppError } from '@contract/failure'

const offered = new Set<string>()

/** Notes files and folders that the user picked in a native dialog or dropped on the window. */
export function offerPaths(paths: string[]): string[] {
  for (const path of paths) if (path) offered.add(path)
  return paths
}

/** An operation names files on this computer only in `paths`, and only those that the user has offered. */
export function refuseUnofferedPaths(input: unknown): void {
  const { paths = [] } = Object(input) as { paths?: string[] }
  if (!paths.every((path) => offered.has(path)))
    throw new AppError('invalid_input', 'Swipekeep reads only files that you choose or drop on its window.')
}

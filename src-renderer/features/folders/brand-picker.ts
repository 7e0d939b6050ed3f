import { pickFolderFor } from './filing'

/** Saves brands as advertisers (`brands`) or tracks them (`spectre`), in a folder that the user chooses or creates. */
export function addBrandsToFolder(brandIds: string[], kind: 'brands' | 'spectre'): Promise<void> {
  return pickFolderFor(kind, [...brandIds])
}

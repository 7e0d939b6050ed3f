import { z } from 'zod'
import { folderKinds, type FolderKind } from '@contract/records/collections'
import { endpoints, type Endpoint, type EndpointName } from '@contract/service/endpoints'

/** One method and path as the service publishes it. */
export interface Route {
  method: Endpoint['method']
  path: string
  kind?: FolderKind
  /** Several when the table tells them apart by a parameter, as with the `platform` of a brand's ads. */
  names: [EndpointName, ...EndpointName[]]
}

export function endpointNamed(name: EndpointName): Endpoint {
  return endpoints[name]
}

export function accepts(name: EndpointName, parameter: string, value: unknown): boolean {
  const schema = endpointNamed(name).params.shape[parameter] as z.ZodType | undefined
  return schema !== undefined && z.safeParse(schema, value).success
}

function listRoutes(): Route[] {
  const routes = new Map<string, Route>()
  for (const name of Object.keys(endpoints) as EndpointName[]) {
    const { method, path: pattern } = endpointNamed(name)
    const kinds = pattern.includes('{kind}')
      ? folderKinds.filter((kind) => accepts(name, 'kind', kind))
      : [undefined]
    for (const kind of kinds) {
      const path = pattern.replace('{kind}', kind ?? '')
      const known = routes.get(`${method} ${path}`)
      if (known) known.names.push(name)
      else routes.set(`${method} ${path}`, { method, path, kind, names: [name] })
    }
  }
  return [...routes.values()]
}

export const routes = listRoutes()

export function hasBody({ method }: Route): boolean {
  return method === 'POST' || method === 'PATCH'
}

import { z } from 'zod'

/** What a schema allows, whichever of OpenAPI's many ways it was written in. */
export interface Allowed {
  types: string[]
  /** Only when every alternative lists its values. */
  values?: unknown[]
  bounds: Partial<Record<Bound, number>>
}

export interface Operation {
  /** Method and path, as published. */
  title: string
  /** The same with the names of path parameters taken out. */
  route: string
  /** Query parameters and body fields. Unknown for a body that is published with no fields. */
  parameters?: Map<string, Allowed & { required: boolean }>
  reply: { fields: string[]; required: string[] }
}

export const bounds = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'] as const
export type Bound = (typeof bounds)[number]

type Node = Record<string, unknown>

const methods = ['get', 'post', 'put', 'patch', 'delete']
const described = z.looseObject({ openapi: z.string(), paths: z.record(z.string(), z.unknown()) })
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

export function readOperations(document: unknown): Operation[] {
  const { data: root } = described.safeParse(document)
  if (!root) throw new Error('The reply is not an OpenAPI 3 document.')

  /** Follows references within the document only, so that nothing else is ever fetched. */
  function node(value: unknown, seen: string[] = []): Node {
    if (typeof value !== 'object' || value === null) return {}
    const { $ref } = value as Node
    if (typeof $ref !== 'string') return value as Node
    if (!$ref.startsWith('#/') || seen.includes($ref)) return {}
    const steps = $ref.split('/').slice(1)
    const trail = [...seen, $ref]
    return node(
      steps.reduce<unknown>((at, step) => node(at, trail)[step], root),
      trail,
    )
  }

  function alternatives(schema: unknown, seen = new Set<Node>()): Node[] {
    const found = node(schema)
    if (seen.has(found) || found.type === 'null') return []
    seen.add(found)
    const parts = [found.anyOf, found.oneOf, found.allOf].flatMap(listOf)
    return parts.length > 0 ? parts.flatMap((part) => alternatives(part, seen)) : [found]
  }

  function allowedBy(schema: unknown): Allowed {
    const forms = alternatives(schema)
    const lists = forms.map((form) => ('const' in form ? [form.const] : listOf(form.enum)))
    const limits = bounds.flatMap((bound) => {
      const stated = forms.map((form) => form[bound]).filter((limit) => typeof limit === 'number')
      const loosest = (bound.startsWith('min') ? Math.min : Math.max)(...stated)
      return Math.abs(loosest) < Number.MAX_SAFE_INTEGER ? [[bound, loosest] as const] : []
    })
    return {
      types: forms.flatMap(({ type }) => type).filter((type) => typeof type === 'string'),
      values: lists.length > 0 && lists.every((list) => list.length > 0) ? lists.flat() : undefined,
      bounds: Object.fromEntries(limits),
    }
  }

  function fieldsOf(message: unknown): { name: string; schema: unknown; required: boolean }[] {
    const forms = alternatives(node(node(node(message).content)['application/json']).schema)
    return forms.flatMap((form) =>
      Object.entries(node(form.properties)).map(([name, schema]) => ({
        name,
        schema,
        required: forms.every(({ required }) => listOf(required).includes(name)),
      })),
    )
  }

  function operationOf(method: string, path: string, item: Node): Operation {
    const { parameters, requestBody, responses } = node(item[method])
    const query = [item.parameters, parameters].flatMap(listOf).map((each) => node(each))
    const body = fieldsOf(requestBody)
    const given: Node[] = [...query.filter((parameter) => parameter.in === 'query'), ...body]
    const reply = fieldsOf(node(responses)[200] ?? node(responses)[201])
    const verb = method.toUpperCase()
    return {
      title: `${verb} ${path}`,
      route: `${verb} ${path.replace(/^\/v1|\/$/g, '').replace(/\{[^}]*\}/g, '{}')}`,
      parameters:
        requestBody && body.length === 0
          ? undefined
          : new Map(
              given.map((each) => [
                String(each.name),
                { ...allowedBy(each.schema), required: each.required === true },
              ]),
            ),
      reply: {
        fields: reply.map(({ name }) => name),
        required: reply.filter(({ required }) => required).map(({ name }) => name),
      },
    }
  }

  return Object.entries(root.paths).flatMap(([path, item]) =>
    methods.filter((method) => method in node(item)).map((method) => operationOf(method, path, node(item))),
  )
}

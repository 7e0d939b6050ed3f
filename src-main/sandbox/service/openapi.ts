import { z } from 'zod'
import type { EndpointName } from '@contract/service/endpoints'
import { wireError, wireReplies } from '@contract/wire'
import { endpointNamed, hasBody, routes, type Route } from './routes'

interface Parameter {
  name: string
  required: boolean
  schema: z.core.JSONSchema.BaseSchema
}

/** As it travels, before the client's reading of it. */
function jsonSchema(schema: z.ZodType): Parameter['schema'] {
  const { $schema, ...described } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  return described
}

function parametersOfEntry(name: EndpointName): Parameter[] {
  return Object.entries(endpointNamed(name).params.shape as Record<string, z.ZodType>).map(
    ([name, schema]) => ({
      name,
      required: !schema.safeParse(undefined).success,
      schema: jsonSchema(schema),
    }),
  )
}

/** Where table entries share a route, a parameter takes any of their forms and is required only if all need it. */
function parametersOf({ names }: Route): Parameter[] {
  const all = names.flatMap(parametersOfEntry).filter(({ name }) => name !== 'kind')
  return [...new Set(all.map(({ name }) => name))].map((name) => {
    const forms = all.filter((parameter) => parameter.name === name)
    const schemas = [...new Map(forms.map(({ schema }) => [JSON.stringify(schema), schema])).values()]
    return {
      name,
      required: forms.filter(({ required }) => required).length === names.length,
      schema: schemas.length > 1 ? { anyOf: schemas } : { ...schemas[0] },
    }
  })
}

const json = (schema: object): object => ({ 'application/json': { schema } })
const component = (name: string): object => ({ $ref: `#/components/schemas/${name}` })

function operationOf(route: Route): object {
  const { reply, metered, write } = endpointNamed(route.names[0])
  const parameters = parametersOf(route)
  const isInPath = ({ name }: Parameter): boolean => route.path.includes(`{${name}}`)
  const inBody = hasBody(route) ? parameters.filter((parameter) => !isInPath(parameter)) : []
  const body = {
    type: 'object',
    properties: Object.fromEntries(inBody.map(({ name, schema }) => [name, schema])),
    required: inBody.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  }
  return {
    operationId: [route.names.join('+'), route.kind ?? []].flat().join('.'),
    description: metered ? 'Counts as one request against the quota.' : 'Not metered.',
    parameters: parameters
      .filter((parameter) => !inBody.includes(parameter))
      .map((parameter) => ({
        ...parameter,
        in: isInPath(parameter) ? 'path' : 'query',
        ...(parameter.schema.type === 'array' && { explode: false }),
      })),
    ...(inBody.length > 0 && { requestBody: { required: body.required.length > 0, content: json(body) } }),
    responses: {
      [write === 'create' || write === 'save' ? 201 : 200]: {
        description: 'Success',
        content: reply === 'media' ? { 'image/*': {}, 'video/*': {} } : json(component(reply)),
      },
      ...(reply === 'media' && { 302: { description: 'The file is at a signed link.' } }),
      default: { description: 'A refusal or a failure', content: json(component('error')) },
    },
  }
}

/** The endpoint table as an OpenAPI 3.1 document. */
export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes) (paths[route.path] ??= {})[route.method.toLowerCase()] = operationOf(route)
  const { media, ...replies } = { ...wireReplies, error: wireError }
  return {
    openapi: '3.1.0',
    info: { title: 'Brand and Ads Intelligence API (sandbox)', version: '1.0.0' },
    security: [{ apiKey: [] }],
    paths,
    components: {
      securitySchemes: { apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' } },
      schemas: Object.fromEntries(
        Object.entries(replies).map(([name, schema]) => [name, jsonSchema(schema)]),
      ),
    },
  }
}

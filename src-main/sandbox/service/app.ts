import { Hono, type Context } from 'hono'
import { serviceErrors } from '@contract/failure'
import type { EndpointName } from '@contract/service/endpoints'
import { charge } from '../accounts/quota'
import { handlers } from '../handlers'
import { addQuotaHeaders, authenticate, passQuota, passRateLimits } from './metering'
import { openApiDocument } from './openapi'
import { readParameters } from './parameters'
import { invalidBody, rateLimited, Refusal } from './refusal'
import { accepts, endpointNamed, hasBody, routes, type Route } from './routes'
import type { Answer, LoggedRequest, ServiceFault, Visit, World } from './world'

interface Service {
  Bindings: {
    world: World
    /** Ends the exchange with no reply. */
    hangUp: () => void
  }
}

function readBody(text: string): object {
  try {
    const body: unknown = JSON.parse(text || '{}')
    if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body
  } catch {
    // Refused below, like any other body that is not an object.
  }
  throw invalidBody('body', 'The request body must be a JSON object.')
}

function raise(fault: ServiceFault | undefined): void {
  if (fault === 429) throw rateLimited('1s', 1)
  if (fault === 500) throw new Refusal('internal_error', 'An unexpected error occurred.')
  if (fault === 503) throw new Refusal('service_unavailable', 'The service is temporarily unavailable.')
}

function refuse(error: unknown, logged: LoggedRequest, recorded: boolean): Response {
  const refusal = error instanceof Refusal ? error : new Refusal('internal_error', String(error))
  const { message, details, retryAfter } = refusal
  const status = serviceErrors[refusal.code]
  logged.code = recorded && logged.fault === 429 ? 'too_many_requests' : refusal.code
  const headers =
    status === 429 && retryAfter !== undefined ? { 'Retry-After': String(retryAfter) } : undefined
  return Response.json({ error: { code: logged.code, message, details } }, { status, headers })
}

/** Runs without a pause, so that no two requests can pass the same limit or cap. */
function answer(context: Context<Service>, route: Route, body: string, logged: LoggedRequest): Response {
  const { req: request, env } = context
  const { world } = env
  const endpoint = endpointNamed(logged.endpoint)
  const recorded = world.behaviour.rows === 'recorded'
  const headers = new Headers()
  const now = world.now()
  let visit: Visit | undefined
  let response: Response

  try {
    const apiKey = authenticate(world, request.header('X-API-Key'))
    visit = { world, now, apiKey, user: apiKey.user, snapshot: world.catalogue.at(now), recorded }
    passRateLimits(visit, endpoint.write && `${route.kind} ${endpoint.write}`, headers)
    raise(logged.fault)
    if (route.path.startsWith('/v1/swipe/') && !visit.user.linked)
      throw new Refusal('swipe_not_provisioned', 'This account is not linked to a user.')
    const given = { ...(hasBody(route) ? readBody(body) : request.query()), ...request.param() }
    logged.params = readParameters(
      endpoint,
      route.kind ? { ...given, kind: route.kind } : given,
      !hasBody(route),
    )
    if (endpoint.metered) passQuota(visit)
    logged.metered = endpoint.metered

    const handle = handlers[logged.endpoint] as (params: unknown, visit: Visit) => Answer
    const { body: reply, status, credits = 0 } = handle(logged.params, visit)
    logged.credits = credits
    response = reply instanceof Response ? reply : Response.json(reply, { status })
  } catch (error) {
    response = refuse(error, logged, recorded)
    if (logged.code === 'ad_media_unavailable' || response.status >= 500) logged.metered = false
  }

  if (visit) {
    if (logged.metered) charge(visit.user, logged.credits, now)
    visit.apiKey.lastUsedAt = now
    addQuotaHeaders(visit, logged.metered, headers)
    headers.set('X-Credits-Used', String(logged.credits))
  }
  headers.forEach((value, name) => response.headers.set(name, value))
  response.headers.set('Date', new Date(now).toUTCString())
  return response
}

function chooseEndpoint({ names }: Route, platform: string | undefined): EndpointName {
  return names.find((name) => accepts(name, 'platform', platform?.toLowerCase())) ?? names[0]
}

async function serve(context: Context<Service>, route: Route): Promise<Response> {
  const { req: request, env } = context
  const logged: LoggedRequest = {
    at: env.world.now(),
    endpoint: chooseEndpoint(route, request.query('platform')),
    url: request.url,
    headers: request.header(),
    status: 0,
    metered: false,
    credits: 0,
  }
  const fault = (logged.fault = env.world.faults.draw(logged))
  const response = answer(context, route, hasBody(route) ? await request.text() : '', logged)
  logged.status = response.status
  env.world.answered(logged)
  if (typeof fault === 'object') await new Promise((resolve) => setTimeout(resolve, fault.delayMs))
  if (fault === 'lost-reply') env.hangUp()
  return response
}

/** It holds no state: each request brings the world that it is for. */
export const service = new Hono<Service>()

for (const route of routes) {
  // A shop's address may arrive with its slashes unescaped.
  const pattern = route.path.replace('{url}', ':url{.+}').replace(/\{(\w+)\}/g, ':$1')
  service.on(route.method, pattern, (context) => serve(context, route))
}
service.get('/v1/openapi.json', (context) => context.json(openApiDocument()))
service.notFound((context) =>
  context.json({ error: { code: 'not_found', message: 'There is no such endpoint.', details: {} } }, 404),
)
// Handlers answer their own errors. What gets here is an in-process hang-up, which must reach the caller.
service.onError((error) => {
  throw error
})

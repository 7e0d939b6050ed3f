import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { app, protocol } from 'electron'
import { getMimeType } from 'hono/utils/mime'
import { appOrigin, type ServedRole } from '@contract/media-path'
import { devServer, pageAddress } from './page-address'

export type ServeMedia = (key: string, role: ServedRole, request: Request) => Promise<Response>

const scheme = new URL(appOrigin).protocol.slice(0, -1)

const pagePolicy = [
  "default-src 'none'",
  // Text recognition is WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  // The component library writes its styles at run time.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "media-src 'self' blob:",
  "font-src 'self' data:",
  `connect-src 'self' blob: data:${devServer ? ` ws://${devServer.host}` : ''}`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Media come from strangers and share the page's origin, so whatever they hold must never run. */
const mediaPolicy = "default-src 'none'; sandbox"

const notFound = (): Response => new Response(null, { status: 404 })

function withPolicy(response: Response, policy: string): Response {
  const headers = new Headers(response.headers)
  headers.set('Content-Security-Policy', policy)
  headers.set('X-Content-Type-Options', 'nosniff')
  return new Response(response.body, { status: response.status, headers })
}

async function pageFile({ pathname, search }: URL, request: Request): Promise<Response> {
  if (devServer) return fetch(devServer.origin + pathname + search, { headers: request.headers })
  const root = join(app.getAppPath(), 'out', 'renderer')
  const path = join(root, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
  if (!path.startsWith(root + sep)) return notFound()
  const headers = { 'Content-Type': getMimeType(path) ?? 'application/octet-stream' }
  return readFile(path).then((bytes) => new Response(bytes, { headers }), notFound)
}

async function route(request: Request, serveMedia: ServeMedia): Promise<Response> {
  if (!request.url.startsWith(pageAddress) || !['GET', 'HEAD'].includes(request.method)) return notFound()
  const url = new URL(request.url)
  const [, key, role] = /^\/media\/([^/]+)\/([\w-]+)$/.exec(url.pathname) ?? []
  if (!key || !role) return withPolicy(await pageFile(url, request), pagePolicy)
  return withPolicy(await serveMedia(decodeURIComponent(key), role as ServedRole, request), mediaPolicy)
}

/** Must run before the app is ready. */
export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme, privileges }])
}

export function serveApp(serveMedia: ServeMedia): void {
  protocol.handle(scheme, (request) =>
    route(request, serveMedia).catch((error: unknown) => {
      if (error instanceof URIError) return notFound()
      console.error(error)
      return new Response(null, { status: 500 })
    }),
  )
}

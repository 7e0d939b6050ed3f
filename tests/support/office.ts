// What an office network puts in the way: a proxy, and certificates of its own.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSecureServer, type ServerOptions } from 'node:https'
import { connect, type AddressInfo } from 'node:net'
import { join } from 'node:path'

/** An office proxy that reaches loopback only. `ports` holds those that it was asked for. */
export async function startProxy() {
  const ports = new Set<string>()
  const server = createServer().on('connect', ({ url }, socket) => {
    const { port } = new URL(`http://${url}`)
    ports.add(port)
    const onward = connect(Number(port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
    for (const end of [socket, onward]) end.on('error', () => [socket, onward].map((each) => each.destroy()))
    socket.pipe(onward).pipe(socket)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return { address: `127.0.0.1:${(server.address() as AddressInfo).port}`, ports }
}

/** A self-signed certificate for 127.0.0.1. On Linux, naming its `path` in SSL_CERT_FILE makes the system trust it. */
export function makeCertificate(folder: string, name: string) {
  const [key, path] = [join(folder, `${name}.key`), join(folder, `${name}.pem`)]
  const options = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`
  execFileSync('openssl', [...options.split(' '), '-keyout', key, '-out', path], { stdio: 'ignore' })
  return { key: readFileSync(key), cert: readFileSync(path), path }
}

/** Serves a loopback origin over https, as an inspecting gateway does. `rewrite` may change the text of JSON replies. */
export async function startGateway(
  certificate: ServerOptions,
  origin: string,
  rewrite = (text: string) => text,
) {
  const server = createSecureServer(certificate, async (request, response) => {
    const reply = await fetch(origin + request.url, {
      headers: { 'x-api-key': request.headers['x-api-key'] ?? '' },
    })
    const type = reply.headers.get('content-type') ?? ''
    const body = type.includes('json') ? rewrite(await reply.text()) : Buffer.from(await reply.arrayBuffer())
    response.writeHead(reply.status, { 'content-type': type }).end(body)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const { port } = server.address() as AddressInfo
  return {
    url: `https://127.0.0.1:${port}`,
    port: String(port),
    present: server.setSecureContext.bind(server),
  }
}

import { app, session, type WebContents } from 'electron'
import { devServer, isPage, pageAddress } from './page-address'

const permitted = new Set(['clipboard-read', 'clipboard-sanitized-write', 'fullscreen'])

/** A proxy that cannot exist: Chromium is told that the name has no address, so it is not even looked up. */
const deadEnd = 'dead-end.invalid'

/** Must run before the app is ready. */
export function prepareConfinement(): void {
  app.commandLine.appendSwitch('host-resolver-rules', `MAP ${deadEnd} ~NOTFOUND`)
  // Every session would otherwise download a spelling dictionary.
  app.on('session-created', (created) => {
    created.setSpellCheckerLanguages([])
    created.setSpellCheckerEnabled(false)
  })
}

/** The content security policy comes first. This also stops what it does not cover, such as WebRTC. */
function cutOffNetwork(): void {
  // Loopback would otherwise go around the proxy.
  const proxyBypassRules = devServer ? `<-loopback>,${devServer.host}` : '<-loopback>'
  void session.defaultSession.setProxy({ proxyRules: deadEnd, proxyBypassRules })
}

function confine(contents: WebContents): void {
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-frame-navigate', (event) => {
    if (!event.isMainFrame || !isPage(event.url)) event.preventDefault()
  })
  // Going to about:blank makes no request, so it cannot be refused, only undone.
  contents.on('did-navigate', (_event, url) => {
    if (!isPage(url)) contents.loadURL(pageAddress).catch(console.error)
  })
}

/** Whatever runs in a page, it cannot leave, open a window, save a file, use a device or reach any host. */
export function confinePages(): void {
  const pages = session.defaultSession
  cutOffNetwork()
  pages.setPermissionCheckHandler((_contents, permission) => permitted.has(permission))
  pages.setPermissionRequestHandler((_contents, permission, decide) => decide(permitted.has(permission)))
  pages.on('will-download', (event) => event.preventDefault())
  app.on('web-contents-created', (_event, contents) => confine(contents))
}

let firstLookup: Promise<unknown> | undefined

/** The system's proxy for an address. It asks a session of its own, because the pages' session is cut off. */
export async function resolveProxy(url: string): Promise<string> {
  const system = session.fromPartition('system-proxy')
  // A new session can give its first answer before it has taken up `--proxy-server`, and would say DIRECT.
  await (firstLookup ??= system.resolveProxy(url).catch(() => undefined))
  return system.resolveProxy(url)
}

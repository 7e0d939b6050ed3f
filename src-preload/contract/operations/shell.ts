import { z } from 'zod'
import { operation } from './operation'

const file = z.object({ key: z.string(), role: z.string() })

export const shellOperations = {
  /** Opens an http or https link in the browser. */
  'shell.openLink': operation(z.object({ url: z.string().max(8192) })).gives(),
  /** Opens a kept file in the system's own viewer or player. */
  'shell.openFile': operation(file).gives(),
  'shell.revealFile': operation(file).gives(),
  /** While the engine has work left, closing the window only hides it. */
  'shell.setBusy': operation(z.object({ busy: z.boolean() })).gives(),
  /** A desktop notice. A click on it brings the window forward at `route`. */
  'shell.notify': operation(z.object({ title: z.string(), body: z.string(), route: z.string() })).gives(),
  /** Versions, state and recent log lines, with no key or signed link in them. */
  'shell.diagnostics': operation(z.undefined()).gives<string>(),
  /** Posts the page a window message `{ port: name }` that carries a direct port to the text index. */
  'shell.connectIndex': operation(z.object({ name: z.string() })).gives(),
  /** The same for a port to main, which offers the engine `invoke` and sends it `event`, both over birpc. */
  'shell.connectEngine': operation(z.object({ name: z.string() })).gives(),
}

export interface ShellEvents {
  /** Every few seconds. Clocks live in main because a hidden window's timers are throttled. */
  'clock.ticked': number
  'window.focused': undefined
  /** The native menu or a notice asks for a route (`/account`) or a command of the interface (`palette`). */
  'shell.requested': { route: string } | { command: string }
}

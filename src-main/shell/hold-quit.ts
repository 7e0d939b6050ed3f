import { app, type BrowserWindow } from 'electron'

/** A drive that hangs must not keep the app running for ever. */
const longestHold = 60_000

/** Gives the switch that puts off quitting. Quit then hides the window, and goes ahead when the switch is let go. */
export function holdQuit(browser: BrowserWindow): (held: boolean) => void {
  let holding = false
  let putOff = false

  function hold(held: boolean): void {
    holding = held
    if (held || !putOff) return
    putOff = false
    app.quit()
  }

  app.on('before-quit', (event) => {
    if (!holding || browser.isDestroyed()) return
    event.preventDefault()
    putOff = true
    browser.hide()
    setTimeout(() => hold(false), longestHold)
  })
  return hold
}

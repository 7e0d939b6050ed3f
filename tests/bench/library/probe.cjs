// Loaded into main ahead of an app, in place of a debugger, which would slow the start that is being timed.
// It waits for PROBE_READY in the page, rests, prints what it found, and quits.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Electron preloads only CommonJS.
const { app } = require('electron')

const sum = (read) => app.getAppMetrics().reduce((total, metrics) => total + read(metrics), 0)

app.once('web-contents-created', (_event, page) =>
  page.once('dom-ready', async () => {
    const readyAt = await page.mainFrame.executeJavaScript(process.env.PROBE_READY)
    const cpu = sum(({ cpu }) => cpu.cumulativeCPUUsage * 1000)
    await new Promise((resolve) => setTimeout(resolve, Number(process.env.PROBE_REST)))
    // Not the console, which the app sends to its log.
    process.stdout.write(
      `probe ${JSON.stringify({ readyAt, cpu, memory: sum(({ memory }) => memory.workingSetSize / 1024) })}\n`,
    )
    app.quit()
  }),
)

import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { toFailure } from '@contract/failure'
import { plans, type PlanName } from '@contract/service/limits'
import { startSandbox } from '@main/sandbox'

const usage = 'Usage: npm run sandbox -- [--port N] [--key KEY] [--tier starter|outscaler|agency]'

const choices = z.object({
  port: z.string().regex(/^\d+$/).transform(Number).pipe(z.number().max(65_535)).default(8787),
  key: z
    .string()
    .trim()
    .regex(/^[!-~]+$/)
    .default('sandbox_key'),
  tier: z.enum(Object.keys(plans) as PlanName[]).default('starter'),
})
const expected: Record<string, string> = {
  port: 'a number from 0 to 65535',
  key: 'plain letters, digits or signs, with no spaces',
  tier: `one of ${Object.keys(plans).join(', ')}`,
}

try {
  const text = { type: 'string' } as const
  const { data, error } = choices.safeParse(
    parseArgs({ options: { port: text, key: text, tier: text } }).values,
  )
  if (error) {
    const option = String(error.issues[0]?.path[0])
    throw new Error(`--${option} must be ${expected[option]}.`)
  }
  const mediaFolder = fileURLToPath(new URL('../resources/demo', import.meta.url))
  const { url, key } = await startSandbox({ mediaFolder, ...data })
  console.log(`The sandbox is serving invented data on the ${data.tier} plan. Ctrl+C stops it.`)
  console.log(`SWIPEKEEP_API_URL=${url}\nSWIPEKEEP_API_KEY=${key}`)
} catch (error) {
  const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
  console.error(
    `${isTaken ? 'That port is in use. Choose another with --port.' : toFailure(error).message}\n${usage}`,
  )
  process.exitCode = 2
}

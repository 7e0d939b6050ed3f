import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import fc from 'fast-check'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import { alias } from '../../../electron.vite.config'
import { filesIn, libraryFolder } from '../library/library-folder'
import { adKeys, file, linksOf, mp4, png, sha256, startHost } from './rig'

test('a job that is killed at 20 random moments ends with every file right and no stray', async () => {
  const { home, folder, open } = libraryFolder()
  await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'download-job.ts'),
      outDir: home,
      rolldownOptions: { output: { entryFileNames: 'job.mjs', chunkFileNames: '[hash].mjs' } },
    },
  })
  const host = await startHost()
  const keys = adKeys(100)
  const bytesOf = (key: string) => ({ picture: png(`${key} `, 20_000), video: mp4(`${key} `, 200_000) })
  // Each run gets a few whole files and the beginnings of the others, and dies soon after the last whole one.
  let run = { whole: Infinity, kill() {} }
  const link = (bytes: Buffer) =>
    host.link((response, request) => {
      if (run.whole-- <= 0)
        return response.writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, 9000))
      file(bytes)(response, request)
      if (run.whole === 0) run.kill()
    })
  const links = keys.map((key) =>
    linksOf(key, { picture: [link(bytesOf(key).picture)], hdVideo: [link(bytesOf(key).video)] }),
  )
  writeFileSync(join(home, 'links.json'), JSON.stringify(links))
  const start = () => {
    const child = spawn(process.execPath, [join(home, 'job.mjs'), home, host.origin])
    onTestFinished(() => void child.kill('SIGKILL'))
    return child
  }

  const moments = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 0, max: 80 }))
  for (const [whole, delay] of fc.sample(moments, { seed: 5, numRuns: 20, unbiased: true })) {
    const child = start()
    run = { whole, kill: () => setTimeout(() => child.kill('SIGKILL'), delay) }
    expect(await once(child, 'exit')).toEqual([null, 'SIGKILL'])
  }
  run.whole = Infinity
  expect(JSON.parse(await text(start().stdout))).toMatchObject({ total: 100, done: 100 })

  expect(filesIn(folder).filter((path) => /\.(png|mp4|part)$/.test(path))).toHaveLength(200)
  const library = await open()
  for (const key of keys)
    for (const [role, bytes] of Object.entries(bytesOf(key)))
      expect(sha256(readFileSync(library.findFile(key, role as never)!.absolutePath))).toBe(sha256(bytes))
}, 180_000)

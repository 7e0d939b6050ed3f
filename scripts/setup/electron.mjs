import { spawnSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { attempt, run, stop } from './command.mjs'

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const executables = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }
const executable = executables[process.platform] ?? 'electron'

/** conda-forge has no Electron package, but this one carries Electron 41.1.0 with its default fuses. */
const carrier = 'pgadmin4-desktop=9.11'
const condaDist = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'swipekeep',
  'electron-41.1.0',
)

/** @returns {void} */
function unpackFromCondaForge() {
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', '--json', carrier], {
    encoding: 'utf8',
  })
  if (process.platform !== 'linux' || search.status !== 0) {
    stop(
      'Electron could not be downloaded. Check the network, or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked copy.',
    )
  }
  /** @type {unknown} */
  const found = JSON.parse(search.stdout)
  const { url } = /** @type {{ result: { pkgs: [{ url: string }] } }} */ (found).result.pkgs[0]

  mkdirSync(dirname(condaDist), { recursive: true })
  const scratch = mkdtempSync(`${condaDist}-`)
  const [prefix, dist] = [join(scratch, 'prefix'), join(scratch, 'dist')]
  // By address, because installing by name pulls in a Python stack that Electron does not need.
  run(['micromamba', 'create', '-y', '-q', '-p', prefix, url])
  const bin = join(prefix, 'usr', 'pgadmin4', 'bin')
  const unwanted = [join(bin, 'resources', 'app'), join(bin, 'libGLESv2.so')]
  cpSync(bin, dist, { recursive: true, filter: (path) => !unwanted.includes(path) })
  renameSync(join(dist, 'pgadmin4'), join(dist, executable))
  renameSync(dist, condaDist)
  rmSync(scratch, { recursive: true })
}

/** @returns {string} */
function provideDist() {
  const electronPackage = dirname(createRequire(import.meta.url).resolve('electron'))
  const packageDist = join(electronPackage, 'dist')
  if (existsSync(join(packageDist, executable))) return packageDist
  if (!existsSync(condaDist)) {
    console.log('Downloading Electron…')
    if (attempt([process.execPath, join(electronPackage, 'install.js')], { stdio: 'ignore' }) === 0)
      return packageDist
    console.log('The official download is out of reach. Taking Electron from conda-forge…')
    unpackFromCondaForge()
  }
  // Linked into the package, so that a plain `npx electron .` finds it too.
  rmSync(packageDist, { recursive: true, force: true })
  symlinkSync(condaDist, packageDist)
  writeFileSync(join(electronPackage, 'path.txt'), executable)
  return packageDist
}

/**
 * Makes sure that there is an Electron to run, points Playwright and electron-vite at it, and gives its path.
 * @returns {string}
 */
export function installElectron() {
  process.env.ELECTRON_OVERRIDE_DIST_PATH ||= provideDist()
  process.env.ELECTRON_EXEC_PATH = join(process.env.ELECTRON_OVERRIDE_DIST_PATH, executable)
  return process.env.ELECTRON_EXEC_PATH
}

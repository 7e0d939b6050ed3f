// Builds the installers of the system that it runs on, into dist/.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type Configuration } from 'electron-builder'
import electronPackage from 'electron/package.json' with { type: 'json' }
import project from '../package.json' with { type: 'json' }
import { run } from './setup/command.mjs'

const electronDist = process.env.ELECTRON_OVERRIDE_DIST_PATH ?? ''
const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '')
/** Another Electron stands in where the official download is out of reach, and then so are electron-builder's tools. */
const official = electronVersion === electronPackage.version

const config: Configuration = {
  appId: 'app.swipekeep',
  executableName: process.platform === 'darwin' ? undefined : project.name,
  artifactName: '${name}-${version}-${arch}.${ext}',
  icon: 'resources/icons/icon.png',
  // Everything is bundled, so the archive needs no node_modules.
  files: ['out', 'resources/demo', 'resources/icons/icon-256.png', '!node_modules'],
  extraFiles: process.platform === 'darwin' ? [] : ['LICENSE'],
  electronLanguages: ['en-US', 'en'],
  npmRebuild: false,
  publish: null,
  ...(!official && { electronDist, electronVersion }),
  afterPack: ({ appOutDir }) => rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true }),
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Flipping a fuse breaks the signature that Apple silicon requires even of an unsigned build.
    resetAdHocDarwinSignature: true,
  },
  linux: { target: official ? 'AppImage' : 'dir', category: 'Office' },
  mac: { target: { target: 'dmg', arch: ['x64', 'arm64'] }, category: 'public.app-category.business' },
  win: { target: 'nsis' },
}

/** electron-installer-debian refuses to install on Windows, so it cannot be in the lock file. */
function buildDeb(): void {
  const options = {
    src: process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`,
    dest: 'dist',
    arch: process.arch === 'x64' ? 'amd64' : process.arch,
    icon: { '256x256': 'resources/icons/icon-256.png', scalable: 'resources/icons/icon.svg' },
    categories: ['Office'],
    section: 'misc',
    compression: 'gzip',
    depends: ['libasound2 | libasound2t64'],
  }
  // It reads the libraries that Electron needs from this file.
  writeFileSync(join(options.src, 'version'), electronVersion)
  writeFileSync('dist/deb.json', JSON.stringify(options))
  run(['npx', '--yes', '--loglevel=error', 'electron-installer-debian@3.2.0', '--config', 'dist/deb.json'])
  rmSync('dist/deb.json')
}

rmSync('dist', { recursive: true, force: true })
await build({ config, publish: 'never' })
if (process.platform === 'linux') buildDeb()
if (!official) {
  console.log(`Built with Electron ${electronVersion} in place of ${electronPackage.version}.`)
  if (process.platform === 'linux')
    console.log('Skipped the AppImage: its tools come from the same place as the official Electron.')
}

import { safeStorage } from 'electron'
import Store from 'electron-store'
import type { Credentials } from './environment'

export interface KeyStore {
  /** Undefined when no key is stored for this address, or it cannot be decrypted. */
  read: (address: string) => string | undefined
  /** Replaces the stored key, and says whether the new one could be stored. */
  write: (credentials: Credentials) => boolean
  forget: () => void
}

export function hasKeychain(): boolean {
  // Without a keyring, Linux falls back on a password that is the same on every computer.
  if (process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text') return false
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Electron 41 has only the synchronous calls.
  return safeStorage.isEncryptionAvailable()
}

/** The address is sealed with the key, so that editing the settings cannot send the key somewhere else. */
export function openKeyStore(profile: string): KeyStore {
  const store = new Store<{ sealed?: string }>({
    cwd: profile,
    name: 'key',
    clearInvalidConfig: true,
    configFileMode: 0o600,
  })

  return {
    read: (address) => {
      try {
        const sealed = store.get('sealed')
        if (!sealed || !hasKeychain()) return undefined
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- As above.
        const stored = JSON.parse(safeStorage.decryptString(Buffer.from(sealed, 'base64'))) as Credentials
        return stored.address === address ? stored.key : undefined
      } catch {
        console.warn('The stored key could not be decrypted.')
        return undefined
      }
    },
    write: (credentials) => {
      try {
        store.clear()
        if (!hasKeychain()) return false
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- As above.
        store.set('sealed', safeStorage.encryptString(JSON.stringify(credentials)).toString('base64'))
        return true
      } catch (error) {
        console.warn('The key could not be stored.', error)
        return false
      }
    },
    forget: () => store.clear(),
  }
}

import { dialog } from 'electron'
import { AppError, toFailure } from '@contract/failure'
import type { Connection } from '@contract/operations/session'
import { defaultAddress, normaliseAddress } from '@contract/service/address'
import type { Credentials, Environment } from './environment'
import { openKeyStore } from './key-store'
import { keepSecret } from './redact'
import type { Settings } from './settings'

type HeldKey = Credentials & Pick<Connection, 'keyStorage'>

/** The user's own key, wherever it is kept. */
export interface Account {
  current: () => HeldKey | undefined
  keep: (credentials: Credentials) => void
  forget: () => void
}

/** A key and address as they were typed or pasted. */
export function tidyCredentials(typed: Credentials): Credentials {
  // A copy from a web page or a chat can bring invisible characters along.
  const key = typed.key.replace(/\p{Cf}/gu, '').trim()
  if (!key) throw new AppError('invalid_input', 'Enter your API key.')
  if (!/^[!-~]+$/.test(key))
    throw new AppError(
      'invalid_api_key',
      'That key has a space or an unusual character in it. Copy it again.',
    )
  const address = typed.address.trim() || defaultAddress(key)
  if (!address) throw new AppError('invalid_input', 'Enter the address of the service that issued this key.')
  return { key, address: normaliseAddress(address) }
}

function managedKey(managed: Credentials): HeldKey | undefined {
  try {
    return { ...tidyCredentials(managed), keyStorage: 'environment' }
  } catch (error) {
    const message = 'Swipekeep could not use SWIPEKEEP_API_URL and SWIPEKEEP_API_KEY.'
    console.error(message, toFailure(error).message)
    void dialog.showMessageBox({ type: 'warning', message, detail: toFailure(error).message })
    return undefined
  }
}

export function openAccount({ profile, managed }: Environment, settings: Settings): Account {
  const store = openKeyStore(profile)

  function storedKey(): HeldKey | undefined {
    const { address } = settings.get()
    const key = address && store.read(address)
    return key ? { key, address, keyStorage: 'keychain' } : undefined
  }

  let held = managed ? managedKey(managed) : storedKey()
  if (held) keepSecret(held.key)

  return {
    current: () => held,
    keep: (credentials) => {
      keepSecret(credentials.key)
      held = { ...credentials, keyStorage: store.write(credentials) ? 'keychain' : 'memory' }
      settings.set({ address: credentials.address })
    },
    forget: () => {
      held = undefined
      store.forget()
      settings.set({ address: undefined })
    },
  }
}

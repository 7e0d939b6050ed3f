import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Accounts } from './accounts/accounts'

export interface State {
  /** The catalogue's first start. Keeping it keeps the dates of saved ads. */
  origin: number
  accounts: Accounts
  /** Keeping them keeps the links that the app already holds alive. */
  ports?: { api: number; media: number }
}

/** Nothing when the file is missing or damaged: a demo is better started afresh than not at all. */
export function readState(file: string): State | undefined {
  try {
    const state = JSON.parse(readFileSync(file, 'utf8')) as State
    return state.accounts.users.length > 0 ? state : undefined
  } catch {
    return undefined
  }
}

export function writeState(file: string, state: State): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(`${file}.new`, JSON.stringify(state))
  renameSync(`${file}.new`, file)
}

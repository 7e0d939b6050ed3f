import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { takeEnvironment } from '@main/shell/environment'

const system = (name) => ({ userData: 'config', home: 'me' })[name]

test('with empty set-up variables the library is in the user’s home folder', () => {
  expect(takeEnvironment({ SWIPEKEEP_HOME: '', SWIPEKEEP_API_KEY: ' ' }, system)).toEqual({
    profile: 'config',
    defaultLibrary: join('me', 'Swipekeep Library'),
  })
})

test('a managed install has everything under one folder, and its key is not handed on', () => {
  const env = { SWIPEKEEP_HOME: 'stick ', SWIPEKEEP_API_URL: 'https://api.test', SWIPEKEEP_API_KEY: 'key\n' }
  expect(takeEnvironment(env, system)).toEqual({
    profile: resolve('stick', 'profile'),
    defaultLibrary: resolve('stick', 'library'),
    managed: { address: 'https://api.test', key: 'key' },
  })
  expect(env).not.toHaveProperty('SWIPEKEEP_API_KEY')
})

import { defineConfig } from 'vitest/config'
import { alias } from './electron.vite.config.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    // Far from UTC, so that a timestamp read as local time shows.
    env: { TZ: 'America/Los_Angeles' },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})

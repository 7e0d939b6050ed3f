import { defineConfig } from '@playwright/test'

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  // A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  expect: { timeout: 20_000 },
  projects: [
    { name: 'e2e', testDir: 'tests/e2e', timeout: 120_000 },
    { name: 'installed', testDir: 'tests/installed', timeout: 240_000 },
    { name: 'soak', testDir: 'tests/soak', timeout: 3_600_000 },
    { name: 'pictures', testDir: 'tests/pictures', timeout: 300_000 },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', timeout: 1_800_000 },
  ],
})

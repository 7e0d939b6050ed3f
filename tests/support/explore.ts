import type { Page } from '@playwright/test'
import type { Sandbox } from './sandbox'

/** The parts of Explore that its tests and its benchmark reach for. */
export function exploring(page: Page, sandbox: Sandbox) {
  return {
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    cards: page.locator('[data-ad]'),
    card: (key: string) => page.locator(`[data-ad="${key}"]`),
    inspector: page.getByRole('complementary', { name: 'Inspector' }),
    open: (path: string) => page.evaluate((path) => void (location.hash = path), path),
    /** The parameters of each request to an endpoint so far. */
    asked: (endpoint: string) =>
      sandbox.requests.filter((request) => request.endpoint === endpoint).map(({ params }) => params),
  }
}

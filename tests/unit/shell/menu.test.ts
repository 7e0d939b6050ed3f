import { describe, expect, test } from 'vitest'
import { menuTemplate } from '@main/shell/menu'

const flatten = (items) => items.flatMap((item) => [item, ...flatten(item.submenu ?? [])])

describe.each(['darwin', 'win32', 'linux'] as const)('the menu on %s', (platform) => {
  const asked: string[] = []
  const items = flatten(menuTemplate(platform, (request) => asked.push(...Object.values(request))))

  test('reaches every view and command, once each', () => {
    for (const item of items) item.click?.()
    expect(asked.sort().join(' ')).toBe(
      '/account /brands /downloads /explore /library /settings /watch diagnostics find import palette shortcuts',
    )
  })

  test('takes no plain key, nor Mod+A, Z, F or K, from the page', () => {
    const taken = items.filter((item) => item.registerAccelerator !== false)
    for (const { accelerator } of taken.filter((item) => item.accelerator))
      expect(accelerator).toMatch(/^CmdOrCtrl\+[^AZFK]$/)
    expect(taken.filter(({ role }) => role === 'undo' || role === 'selectAll')).toEqual([])
  })

  test('has the roles that text fields depend on, and a way to quit', () => {
    expect(items.map((item) => item.role)).toEqual(
      expect.arrayContaining(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll', 'quit']),
    )
  })
})

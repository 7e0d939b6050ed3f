import { expect, test } from 'vitest'
import { hideHome, keepSecret, redact } from '@main/shell/redact'

test('a log line loses the key, whatever its form', () => {
  keepSecret('a.b+c')
  keepSecret('a.b+c/longer')
  expect(redact('sent a.b+c/longer, then a.b+c and bsk_Live-123')).toBe('sent [key], then [key] and [key]')
})

test('a link keeps its host and loses its signature and password', () => {
  expect(
    redact("GET 'https://media1.example.test/sig/exp:1/x?y=1' by HTTP://me:pw@proxy.test:8080 failed"),
  ).toBe("GET 'https://media1.example.test/[…]' by HTTP://proxy.test:8080 failed")
})

test('diagnostics do not name the user, however a Windows path is written', () => {
  const home = String.raw`C:\Users\Ann Lee`
  const text = [
    `${home}\\a`,
    JSON.stringify(`${home}\\b`),
    'file:///C:/Users/Ann%20Lee/c',
    'C:/Users/Ann Lee/d',
  ]
  expect(hideHome(text.join(' '), home)).toBe(String.raw`~\a "~\\b" file:///~/c ~/d`)
})

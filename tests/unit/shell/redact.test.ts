import { expect, test } from 'vitest'
import { keepSecret, redact } from '@main/shell/redact'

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

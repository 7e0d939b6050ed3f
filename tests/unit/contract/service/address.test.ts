import { expect, test } from 'vitest'
import { defaultAddress, isLoopback, normaliseAddress } from '@contract/service/address'

test.each([
  ['  https://api.example.com/  ', 'https://api.example.com'],
  ['api.example.com/v1/', 'https://api.example.com'],
  ['\u200bHTTPS://API.example.com/v1/docs?x=1#y', 'https://api.example.com'],
  ['https://example.com:8443/ads/v1', 'https://example.com:8443/ads'],
  ['localhost:4010', 'http://localhost:4010'],
  ['http://127.0.0.1:4010/v1', 'http://127.0.0.1:4010'],
  ['http://[::1]:4010', 'http://[::1]:4010'],
])('typing %j connects to %s', (typed, address) => expect(normaliseAddress(typed)).toBe(address))

test.each([
  ['', /Enter the address/],
  ['http://api.example.com', /https:/],
  ['http://127.0.0.1.example.com', /https:/],
  ['ftp://example.com', /not a web address/],
  ['my service', /not a web address/],
  ['https://me:secret@example.com', /password/],
  ['bsk_abcdef', /your key/],
])('typing %j is refused with the reason', (typed, reason) => {
  expect(() => normaliseAddress(typed)).toThrow(reason)
  expect(() => normaliseAddress(typed)).toThrow(expect.objectContaining({ code: 'invalid_input' }))
})

test('only a key of the public service is offered its address', () => {
  expect(defaultAddress(' bsk_123')).toBe('https://api.brandsearch.co')
  expect(defaultAddress('sk_123')).toBeUndefined()
})

test('a host that merely looks local is not loopback', () => {
  expect(isLoopback(new URL('http://127.1.2.3:9'))).toBe(true)
  expect(['http://localhost.example.com', 'http://127.0.0.1@example.com', '?'].some(isLoopback)).toBe(false)
})

import { normaliseAddress } from '@contract/service/address'
import { openApiDocument } from '@main/sandbox/service/openapi'
import { findDifferences, type Difference } from './differences'

async function fetchDocument(url: string): Promise<unknown> {
  const response = await fetch(url, { signal: AbortSignal.timeout(30_000) }).catch(() => {
    throw new Error(`${url} could not be reached. Check the address and your connection.`)
  })
  if (!response.ok)
    throw new Error(`${url} answered ${response.status}. Give the address of the service itself.`)
  return response.json().catch(() => {
    throw new Error(`${url} is not JSON. Give the address of the service itself.`)
  })
}

function section(heading: string, differences: Difference[]): string[] {
  // The names come from another machine, and control characters in them would drive the terminal.
  const lines = differences.map(({ endpoint, text }) => `  ${endpoint}: ${text}`.replace(/\p{Cc}/gu, ' '))
  return lines.length === 0 ? [] : ['', `${heading} (${lines.length})`, ...lines]
}

/** Reads the service's public description, which needs no key and costs no request. */
export async function checkApi(address: string): Promise<{ report: string; breaks: boolean }> {
  const url = `${normaliseAddress(address)}/v1/openapi.json`
  const differences = findDifferences(openApiDocument(), await fetchDocument(url))
  const breaking = differences.filter(({ breaks }) => breaks)
  const lines = [
    `Compared the endpoint table with ${url}`,
    ...(differences.length === 0 ? ['No differences.'] : []),
    ...section('Could make a request fail', breaking),
    ...section(
      'Harmless',
      differences.filter(({ breaks }) => !breaks),
    ),
  ]
  return { report: lines.join('\n'), breaks: breaking.length > 0 }
}

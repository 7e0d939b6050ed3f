import { bounds, readOperations, type Allowed, type Operation } from './operations'

export interface Difference {
  endpoint: string
  text: string
  /** The app could make a request that the service refuses, or miss part of its reply. */
  breaks: boolean
}

type Finding = Omit<Difference, 'endpoint'>

const breaking = (text: string): Finding => ({ text, breaks: true })
const harmless = (text: string): Finding => ({ text, breaks: false })

/** Lists travel as comma-separated text, and a whole number is a number too. */
function fitsType(ours: string, theirs: string[]): boolean {
  const alsoFits = { array: 'string', integer: 'number' }[ours]
  return theirs.length === 0 || theirs.some((type) => type === ours || type === alsoFits)
}

function compareValues(name: string, ours: Allowed, theirs: Allowed): Finding[] {
  if (!ours.types.every((type) => fitsType(type, theirs.types)))
    return [
      breaking(
        `${name} is ${theirs.types.join(' or ')} in the service and ${ours.types.join(' or ')} in the app`,
      ),
    ]

  const findings: Finding[] = []
  const lacking = (values?: unknown[], from?: unknown[]): string =>
    [...new Set(values)].filter((value) => from && !from.includes(value)).join(', ')
  const [refused, unused] = [lacking(ours.values, theirs.values), lacking(theirs.values, ours.values)]
  if (refused) findings.push(breaking(`${name} does not take ${refused}`))
  if (unused) findings.push(harmless(`${name} also takes ${unused}`))
  for (const bound of bounds) {
    const [our, their] = [ours.bounds[bound], theirs.bounds[bound]]
    if (their === undefined || their === our || ours.values) continue
    const breaks = our === undefined || (bound.startsWith('min') ? our < their : our > their)
    findings.push({
      text: `${name} has ${bound} ${their} in the service and ${our ?? 'none'} in the app`,
      breaks,
    })
  }
  return findings
}

function compareParameters({ parameters: ours }: Operation, { parameters: theirs }: Operation): Finding[] {
  if (!ours || !theirs) return [harmless('its body is not described, so its fields were not compared')]
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((name) => {
    const [our, their] = [ours.get(name), theirs.get(name)]
    if (!their) return breaking(`the service does not list ${name}`)
    if (their.required && !our?.required) return breaking(`the service requires ${name}`)
    return our ? compareValues(name, our, their) : harmless(`the service also takes ${name}`)
  })
}

function compareReplies({ reply: ours }: Operation, { reply: theirs }: Operation): Finding[] {
  if (theirs.fields.length === 0) return []
  return ours.required
    .filter((name) => !theirs.fields.includes(name))
    .map((name) => breaking(`the reply has no ${name}, which the app needs`))
}

/** Whether `/facets/{}` covers `/facets/niches`. */
function covers(template: Operation, instance: Operation): boolean {
  const pieces = template.route.split('{}').map((piece) => piece.replace(/[^\w/ -]/g, '\\$&'))
  return new RegExp(`^${pieces.join('[^/]+')}$`).test(instance.route)
}

export function findDifferences(ourDocument: unknown, theirDocument: unknown): Difference[] {
  const [ours, theirs] = [readOperations(ourDocument), readOperations(theirDocument)]
  const spare = theirs.filter((their) => !ours.some(({ route }) => route === their.route))
  const matched = new Set<Operation>()

  const differences = ours.flatMap((our) => {
    const exact = theirs.filter(({ route }) => route === our.route)
    const matches =
      exact.length > 0 ? exact : spare.filter((their) => covers(our, their) || covers(their, our))
    if (matches.length === 0) return { endpoint: our.title, ...breaking('the service does not list it') }
    return matches.flatMap((their) => {
      matched.add(their)
      const findings = [...compareParameters(our, their), ...compareReplies(our, their)]
      return findings.map((finding) => ({ endpoint: their.title, ...finding }))
    })
  })
  const unused = theirs.filter((their) => !matched.has(their))
  return [
    ...differences,
    ...unused.map(({ title }) => ({ endpoint: title, ...harmless('the app does not use it') })),
  ]
}

const secrets = new Set<string>()

/** From now on this text never reaches a log or the diagnostics. */
export function keepSecret(secret: string): void {
  if (secret) secrets.add(secret)
}

/** Removes keys, and all of a web address but its host: a media link's signature is in its path. */
export function redact(text: string): string {
  // The longest first, so that a mistyped part of a key does not leave the rest of it showing.
  return [...secrets]
    .sort((one, other) => other.length - one.length)
    .reduce((rest, secret) => rest.replaceAll(secret, '[key]'), text)
    .replace(/bsk_[\w-]+/g, '[key]')
    .replace(
      /(https?:\/\/)(?:[^\s/]*@)?([^\s/?#'"]+)([^\s'"]*)/gi,
      (_link, scheme: string, host: string, rest) => (rest ? `${scheme}${host}/[…]` : scheme + host),
    )
}

/** A Windows path is also written with doubled backslashes, in JSON and in errors, and with slashes, in addresses. */
export function hideHome(text: string, home: string): string {
  const slashed = home.replaceAll('\\', '/')
  return [home, home.replaceAll('\\', '\\\\'), slashed, encodeURI(slashed)].reduce(
    (rest, spelling) => rest.replaceAll(spelling, '~'),
    text,
  )
}

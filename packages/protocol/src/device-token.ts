/** The WebSocket of a revoked device closes with this code. */
export const REVOKED_CODE = 4401;

/** A device's token is its id, a dot and a secret. Undefined for any other text, such as the host's own token. */
export const deviceIdOf = (token: string): string | undefined =>
  /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\.[\w-]{43}$/.exec(token)?.[1];

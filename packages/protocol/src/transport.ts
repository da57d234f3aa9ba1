import type { Overrides } from './settings.ts';

export const MAX_MESSAGE_BYTES = 1024 * 1024;

export const SUBPROTOCOL = 'sayso';
const TOKEN_PREFIX = 'bearer.';

const hex = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** A browser cannot set a header on a WebSocket, so it offers its token, in hexadecimal, as a second subprotocol. */
export const tokenSubprotocol = (token: string): string => TOKEN_PREFIX + hex(token);

/** The token among the subprotocols that a client offered, still in hexadecimal. */
export const offeredToken = (subprotocols: string): string | undefined =>
  subprotocols
    .split(',', 2)
    .map((name) => name.trim())
    .find((name) => name.startsWith(TOKEN_PREFIX))
    ?.slice(TOKEN_PREFIX.length);

/** The header in which a command introduces itself on a home's private socket, as URI-encoded JSON. */
export const GREETING_HEADER = 'x-sayso-greeting';

export interface Greeting {
  overrides: Overrides;
  /** An owner with another signature exits, if it has no other client. Without one, any owner will do. */
  signature?: string;
  /** The command is `sayso serve`, and any background owner exits. */
  serves?: boolean;
}

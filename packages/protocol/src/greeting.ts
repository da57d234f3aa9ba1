import type { Overrides } from './settings.ts';

/** The header in which a command introduces itself on a home's private socket, as URI-encoded JSON. */
export const GREETING_HEADER = 'x-sayso-greeting';

export interface Greeting {
  overrides: Overrides;
  /** An owner with another signature makes way, if it has no other client. Without one, any owner will do. */
  signature?: string;
  /** The command is `sayso serve`, and any background owner makes way. */
  serves?: boolean;
}

import type { Commit } from '#agent/index';
import type { Preference } from './protocol.ts';

/** A Store's source: text by path, with forward slashes. */
export type Files = Record<string, string>;

export interface StoreCall {
  store: string;
  name: string;
  input: unknown;
  /** The call is refused unless this one is live. Without it, the call follows an activation. */
  revision?: number;
  /** The call is refused unless the function has this effect. */
  effect?: 'read' | 'change';
  /** Where a turn that the Store submits goes, and whose memories it searches. The default is the latest. */
  conversationId?: string;
  timeZone?: string;
  signal?: AbortSignal;
  /** Runs the call's writes, so that they can be undone. */
  commit?: Commit;
  /** Hears that the call has changed the Store's data. */
  onWritten?(): void;
}

export interface Candidate {
  /** Unless store.json gives one. */
  name: string;
  files: Files;
  /** The revision that was edited, or null for a new Store. `latest` installs it over whatever is there. */
  basedOn: number | null | 'latest' | 'by-origin';
  /** Where the files are kept. With `by-origin`, they are an edit of the latest revision if it came from there too. */
  origin?: string;
}

/** An activation or a rollback, as the user asks for it. */
export interface Switch {
  name: string;
  revision?: number;
  isRollback?: boolean;
}

/** What the user agreed to. With the `pin` of an offer, any other change is refused. */
export interface Approval {
  pin?: string;
  prefer?: Preference;
  /** The language of the reply. The default is English. */
  language?: string;
}

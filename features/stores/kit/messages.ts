/** What passes between the page and a panel's frame, over a port that only the two of them hold. */

export interface StoreCall {
  effect: 'read' | 'change';
  name: string;
  /** JSON. */
  input: string;
}

export interface Answer {
  data?: unknown;
  error?: string;
}

export type News = Extract<ToFrame, { type: 'changed' | 'emitted' }>;

export type ToFrame =
  | { type: 'run'; script: string }
  | { type: 'theme'; theme: string }
  | { type: 'changed' }
  | { type: 'emitted'; value: unknown }
  | ({ type: 'answer'; id: number } & Answer);

export type FromFrame = ({ type: 'call'; id: number } & StoreCall) | { type: 'crashed'; message: string };

import type { MessagePort } from 'node:worker_threads';

export interface SandboxSetup {
  wasm: WebAssembly.Module;
  /** The answer to a request comes here, and then `answered` is set to 1. */
  answers: MessagePort;
  answered: Int32Array;
}

export interface Order {
  /** Names the machine to use and keep. Without one, `code` is a script whose completion value is the result. */
  key?: string;
  /** Left out when the worker has that machine already. */
  code?: string;
  job: string;
  timeZone: string;
  /** Added to the clock. */
  skewMs: number;
}

export type Outcome = { result: string } | { error: string; stack?: string; isLimit?: boolean };

export type Report =
  | { method: string; input: string; computedMs: number }
  | { outcome: Outcome /** The machines that it has now. */; keys: string[] };

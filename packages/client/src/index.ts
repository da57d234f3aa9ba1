import { overWebSocket } from './browser.ts';
import { type Client, createClient } from './client.ts';

export { MICROPHONE_HZ, type SpeechFrame } from '#protocol/audio-frames';
export { type ErrorCode, SaysoError } from '#protocol/errors';
export type { HostEvent } from '#protocol/events';
export type { LiveEvent } from '#protocol/live';
export type { MethodName, Params, Result } from '#protocol/methods';
export type { Receipt, TurnResult } from '#protocol/turn';
export { type AskOptions, ask } from './ask.ts';
export type { Client, ConnectionState } from './client.ts';

export interface ConnectOptions {
  /** The address that `sayso serve` printed. */
  url: string;
  token: string;
  /** How many times in a row to try again before calls fail. The default is to go on trying. */
  retries?: number;
}

/** A client of `sayso serve`. Calls wait for the connection, so it can be used at once. */
export function connect({ retries, ...host }: ConnectOptions): Client {
  return createClient({ connect: overWebSocket(host), retries });
}

import type { AskingDevice, EffectiveSettings } from '#protocol/index';

/** An HTTP request whose token has been checked. */
export interface RouteCall {
  header(name: string): string | undefined;
  /** Rejects with a 413 beyond `maxBytes`. */
  body(maxBytes: number): Promise<Buffer<ArrayBuffer>>;
  json(): Promise<unknown>;
  device?: AskingDevice;
  settings: EffectiveSettings;
  /** Fires when the client goes away, or has been answered. */
  signal: AbortSignal;
}

/** A path in another product's shape. A talk-only device may call it, so it does no more than make requests. */
export interface Route {
  method: 'GET' | 'POST';
  answer(call: RouteCall): Promise<Response>;
}

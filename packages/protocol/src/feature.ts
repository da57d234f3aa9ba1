import type { z } from 'zod';
import type { Method } from './method.ts';

/** What a feature adds to the protocol. */
export interface FeatureProtocol {
  /** Offered to every client. */
  methods?: Record<string, Method>;
  /** Offered only on the private socket in the home, because they name local files or carry keys. */
  localMethods?: Record<string, Method>;
  events?: readonly z.ZodObject<{ type: z.ZodLiteral<string> }>[];
  /** What a `changed` event may name. */
  topics?: readonly string[];
  /** The kinds of announcement that it makes. */
  announcements?: readonly string[];
}

/** Each feature's `protocol.ts` adds its own here with `declare module`, which gives every client its types. */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it.
export interface FeatureProtocols {}

/** One part of the features' protocols, as a union. */
export type Declared<Part extends keyof FeatureProtocol> = {
  [Name in keyof FeatureProtocols]: FeatureProtocols[Name] extends Record<Part, infer Value> ? Value : never;
}[keyof FeatureProtocols];

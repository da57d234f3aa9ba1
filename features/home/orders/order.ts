import { z } from 'zod';
import type { State } from '../devices/state.ts';

export const MAX_DEVICES = 500;

export const ACTIONS = [
  ...['on', 'off', 'set', 'up', 'down', 'open', 'close', 'lock', 'unlock', 'start', 'stop'],
  ...['pause', 'resume', 'next', 'previous', 'mute', 'unmute', 'play', 'dock', 'arm', 'disarm'],
] as const;
export type Action = (typeof ACTIONS)[number];

export const QUANTITIES = ['brightness', 'volume', 'temperature', 'position', 'speed', 'humidity'] as const;
export type Quantity = (typeof QUANTITIES)[number];

export const orderSchema = z.object({
  action: z.enum(ACTIONS),
  /** For `set`, a level. For `up` and `down`, a step. */
  amount: z.number().optional(),
  of: z.enum(QUANTITIES).optional(),
  /** A colour's English name, or a white's temperature in kelvins. */
  color: z.union([z.string().regex(/^[a-z]{1,30}$/), z.number()]).optional(),
  /** A thermostat's, or an alarm's. */
  mode: z
    .string()
    .regex(/^[a-z_]{1,30}$/)
    .optional(),
  /** What to search for and play. */
  query: z.string().max(300).optional(),
});
export type Order = z.infer<typeof orderSchema>;

export type Call = [service: string, data?: Record<string, unknown>];

/** What to send to one device, in order, and how to tell that it has obeyed. */
export interface Step {
  calls: Call[];
  reached(now: State): boolean;
}

/** A number that the device does not take. */
export interface OutOfRange {
  least: number;
  most: number;
}

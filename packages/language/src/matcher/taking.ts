import type { Slot, Takes } from './types.ts';

/** Says of a slot what it matches, so that hearing can expect it. */
export const taking = (takes: Takes, slot: Slot): Slot => Object.assign(slot, { takes });

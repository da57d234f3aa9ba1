import { z } from 'zod';
import { method } from '#protocol/method';

export const timerSchema = z.object({
  id: z.string(),
  // "pasta timer", or "five-minute timer" when it has no name.
  label: z.string(),
  language: z.string().describe('The language that it was set in.'),
  ownLabel: z.string().describe('Its label in that language.'),
  done: z.string().describe('What to say when it rings, in that language.'),
  // The length that it was set to.
  seconds: z.number(),
  state: z.enum(['running', 'paused', 'ringing']),
  endsAt: z.string().nullable(),
  remainingSeconds: z.number(),
  conversationId: z.string(),
});
export type Timer = z.infer<typeof timerSchema>;

const methods = {
  'timer.list': method('Timers.', {}, { timers: z.array(timerSchema) }),
  'timer.dismiss': method('Silence one ringing timer, or all.', { id: z.guid().optional() }, {}),
};

const events = [
  z.object({ type: z.literal('timers'), timers: z.array(timerSchema) }).describe('A timer changed, or began to ring.'),
] as const;

export const protocol = { methods, events } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    timers: typeof protocol;
  }
}

import { z } from 'zod';
import type { HostEvent } from './events.ts';
import { liveEventSchema } from './live.ts';
import { progressSchema } from './progress.ts';
import { failureSchema } from './turn.ts';

export const clientMessageSchema = z.union([
  z.object({ id: z.number(), method: z.string(), params: z.unknown().optional() }).describe('Call a method.'),
  z.object({ id: z.number(), abort: z.literal(true) }).describe('Give up on a call.'),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;

export const hostMessageSchema = (event: z.ZodType<HostEvent>) =>
  z.union([
    z
      .object({ welcome: z.object({ cursor: z.string(), resumed: z.boolean(), talkOnly: z.literal(true).optional() }) })
      .describe(
        'The first message. Connect to `/ws?after=CURSOR` to resume; if `resumed` is false, fetch state again.',
      ),
    z.object({ id: z.number(), result: z.unknown() }).describe("A call's result."),
    z
      .object({ id: z.number().nullable(), error: failureSchema })
      .describe("A call's failure, or an unreadable message."),
    z.object({ cursor: z.string(), event }).describe('An event for every client.'),
    z.object({ live: liveEventSchema }).describe("An event of this connection's live session."),
    z.object({ progress: progressSchema }).describe('Slow work, such as a download.'),
  ]);
export type HostMessage = z.infer<ReturnType<typeof hostMessageSchema>>;

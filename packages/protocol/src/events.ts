import { z } from 'zod';
import type { Declared } from './feature.ts';
import { receiptSchema, stageSchema, turnResultSchema } from './turn.ts';

const ofTurn = { turnId: z.string(), conversationId: z.string() };

export const turnEvents = [
  z
    .object({
      type: z.literal('turn.accepted'),
      ...ofTurn,
      sessionId: z.string(),
      text: z.string(),
      private: z.boolean().optional(),
      deviceId: z.string().optional().describe('The talk-only device whose conversation it is.'),
    })
    .describe('The request is committed.'),
  z.object({ type: z.literal('turn.stage'), ...ofTurn, stage: stageSchema }).describe('A stage began.'),
  z.object({ type: z.literal('turn.text'), ...ofTurn, delta: z.string() }).describe('The next piece of the reply.'),
  z.object({ type: z.literal('turn.receipt'), ...ofTurn, receipt: receiptSchema }).describe('A tool call settled.'),
  z.object({ type: z.literal('turn.progress'), ...ofTurn, text: z.string() }).describe('What long work is doing now.'),
  z
    .object({ type: z.literal('turn.background'), ...ofTurn })
    .describe('A tool is slow, so the conversation goes on. The rest of the reply also comes as an announcement.'),
  z.object({ type: z.literal('turn.ended'), ...ofTurn, result: turnResultSchema }).describe('The result is stored.'),
  z
    .object({ type: z.literal('turn.interrupted'), ...ofTurn, heard: z.number() })
    .describe('Only this many characters of the reply were heard.'),
] as const;

export const announcementEvent = <Kind extends z.ZodType<string>>(kind: Kind) =>
  z
    .object({ type: z.literal('announcement'), id: z.string(), kind, conversationId: z.string(), text: z.string() })
    .describe('Something to tell the user unprompted: aloud at a pause, or as a notification.');

export const CORE_TOPICS = ['conversations', 'tasks', 'settings', 'approvals'] as const;
export type Topic = (typeof CORE_TOPICS)[number] | Declared<'topics'>[number];

/** What every client is told. These events are numbered, and a client that reconnects gets the ones that it missed. */
export type HostEvent =
  | z.infer<
      (typeof turnEvents)[number] | ReturnType<typeof announcementEvent<z.ZodString>> | Declared<'events'>[number]
    >
  | { type: 'changed'; what: Topic };

import { z } from 'zod';
import { method } from './method.ts';
import { failureSchema, turnRequestSchema } from './turn.ts';

const listenModeSchema = z.enum(['push', 'continuous', 'wake']);
export type ListenMode = z.infer<typeof listenModeSchema>;

const speechId = z.number().int();

/** A connection has at most one live session. Its microphone arrives as binary messages: see `audio-frames.ts`. */
export const liveMethods = {
  'live.start': method(
    'Start listening, in place of any live session that this connection had. Returns once the models are ready.',
    turnRequestSchema.omit({ text: true, turnId: true, transcribeMs: true, unsure: true, answers: true }).extend({
      mode: listenModeSchema.optional(),
      speak: z.boolean().default(true).describe('Send replies as audio.'),
      replay: z.boolean().default(false).describe('The audio is a recording: time passes only as samples arrive.'),
    }),
    { mode: listenModeSchema, wakeWord: z.string() },
  ),
  'live.update': method(
    'Change the mode or the conversation, or mute replies.',
    {
      mode: listenModeSchema.optional(),
      conversationId: z.guid().optional(),
      speak: z.boolean().optional(),
    },
    {},
  ),
  'live.press': method('The push-to-talk button went down or up.', { down: z.boolean() }, {}),
  'live.played': method(
    'How much of a speech has been played. Send it when playback starts, four times a second, and at the end.',
    { speechId, seconds: z.number().min(0), done: z.boolean() },
    {},
  ),
  'live.hush': method('Stop speaking, and cancel the turn that is being answered.', {}, {}),
  'live.finish': method('The audio is over. Returns once all of it has been heard and answered.', {}, {}),
  'live.stop': method('End the live session.', {}, {}),
};

/** What only the connection with the microphone is told. */
export const liveEventSchema = z.discriminatedUnion('type', [
  z
    .object({
      type: z.literal('live.state'),
      mode: listenModeSchema,
      state: z.enum(['asleep', 'listening', 'hearing', 'thinking', 'speaking']),
    })
    .describe('`asleep` waits for the wake word or the button.'),
  z.object({ type: z.literal('live.words'), text: z.string() }).describe('The words so far. Empty text clears them.'),
  z
    .object({ type: z.literal('live.turn'), turnId: z.string(), conversationId: z.string(), text: z.string() })
    .describe('The words became a turn.'),
  z
    .object({
      type: z.literal('live.control'),
      action: z.enum(['stop', 'dismiss', 'switch']),
      text: z.string(),
      reply: z.string(),
    })
    .describe('The words stopped a reply, dismissed a timer or switched the mode, and are not a turn.'),
  z.object({ type: z.literal('live.woke') }).describe('The wake word was heard.'),
  z.object({ type: z.literal('live.ignored') }).describe('Speech without the wake word was dropped.'),
  z.object({ type: z.literal('live.error'), error: failureSchema }).describe('Hearing or speaking failed.'),
  z.object({ type: z.literal('speech.pause'), speechId }).describe('Fall silent now, and keep the rest.'),
  z.object({ type: z.literal('speech.resume'), speechId }).describe('Go on from the pause.'),
  z.object({ type: z.literal('speech.cancel'), speechId }).describe('Drop the rest.'),
  z.object({ type: z.literal('speech.end'), speechId }).describe('All of its audio has been sent.'),
]);
export type LiveEvent = z.infer<typeof liveEventSchema>;

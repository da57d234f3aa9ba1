import { z } from 'zod';
import { failureSchema, turnRequestSchema } from './turn.ts';

export const listenModeSchema = z.enum(['push', 'continuous', 'wake']);
export type ListenMode = z.infer<typeof listenModeSchema>;

const nothing = z.object({});
const speechId = z.number().int();

/** A connection has at most one live session. Its microphone arrives as binary messages: see `audio-frames.ts`. */
export const liveMethods = {
  'live.start': {
    about: 'Start listening, in place of any live session that this connection had. Returns once the models are ready.',
    params: turnRequestSchema.omit({ text: true, turnId: true, transcribeMs: true, answers: true }).extend({
      mode: listenModeSchema.optional(),
      speak: z.boolean().default(true).describe('Send replies as audio.'),
      replay: z.boolean().default(false).describe('The audio is a recording: time passes only as samples arrive.'),
    }),
    result: z.object({ mode: listenModeSchema, wakeWord: z.string() }),
  },
  'live.update': {
    about: 'Change the mode or the conversation, or mute replies.',
    params: z.object({
      mode: listenModeSchema.optional(),
      conversationId: z.guid().optional(),
      speak: z.boolean().optional(),
    }),
    result: nothing,
  },
  'live.press': {
    about: 'The push-to-talk button went down or up.',
    params: z.object({ down: z.boolean() }),
    result: nothing,
  },
  'live.played': {
    about: 'How much of a speech has been played. Send it when playback starts, four times a second, and at the end.',
    params: z.object({ speechId, seconds: z.number().min(0), done: z.boolean() }),
    result: nothing,
  },
  'live.hush': {
    about: 'Stop speaking, and cancel the turn that is being answered.',
    params: nothing,
    result: nothing,
  },
  'live.finish': {
    about: 'The audio is over. Returns once all of it has been heard and answered.',
    params: nothing,
    result: nothing,
  },
  'live.stop': { about: 'End the live session.', params: nothing, result: nothing },
} as const;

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

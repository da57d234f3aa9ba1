import { z } from 'zod';
import { ERROR_CODES } from './errors.ts';

/** The deliberate decisions, each named after its prompt. */
export const decisionSchema = z.enum(['select', 'search-hints', 'search-depth', 'relevance', 'compose']);
export type Decision = z.infer<typeof decisionSchema>;

export const MAX_REQUEST_CHARACTERS = 100_000;

export const failureSchema = z.object({ code: z.enum(ERROR_CODES), message: z.string() });

/** Which conversation. With no field, the latest one. */
export const targetSchema = z.object({
  session: z.string().trim().min(1).max(100).optional().describe('A session by name, made if it is new.'),
  conversationId: z.guid('expected the id of a conversation; `sayso sessions` lists them').optional(),
  new: z.boolean().optional().describe('Start a conversation.'),
  private: z.boolean().optional().describe('A private conversation, none of whose text is stored.'),
});
export type Target = z.infer<typeof targetSchema>;

const answerSchema = z
  .enum(['yes', 'always', 'no', 'happened', 'did-not-happen', 'try-again'])
  .describe('The first three answer a call that awaits approval, and the others one that is uncertain.');
export type Answer = z.infer<typeof answerSchema>;

export const toolCallSchema = z.object({
  tool: z.string().min(1).max(200),
  arguments: z.record(z.string(), z.unknown()).optional(),
});

export const turnRequestSchema = targetSchema.extend({
  text: z
    .string()
    .max(MAX_REQUEST_CHARACTERS, `a request holds at most ${MAX_REQUEST_CHARACTERS} characters`)
    .trim()
    .min(1, 'the request is empty'),
  turnId: z.guid().optional().describe('Chosen by the client. A request that is sent again with it runs once.'),
  task: z.string().optional().describe('Skip selection.'),
  deliberate: z.boolean().optional().describe('Ask the model at every stage.'),
  allow: z.array(z.string()).max(100).optional().describe('Tools approved for this turn.'),
  answers: z
    .object({ receiptId: z.guid(), answer: answerSchema })
    .optional()
    .describe('Answers one of `question.list`, in its conversation. Plain words such as "yes" answer the latest.'),
  call: toolCallSchema
    .optional()
    .describe('For a button: the turn is this one call, through the gate. `text` is only its label in the history.'),
  transcribeMs: z.number().optional().describe('Set when the request was spoken.'),
  unsure: z
    .array(z.string())
    .max(MAX_REQUEST_CHARACTERS)
    .optional()
    .describe('Its words that may have been misheard. Sayso asks before one creates or deletes something.'),
});
export type TurnRequest = z.infer<typeof turnRequestSchema>;

export const receiptSchema = z.object({
  id: z.string(),
  turnId: z.string(),
  tool: z.string(),
  arguments: z.unknown(),
  effect: z.enum(['read', 'change']),
  status: z
    .enum([
      'started',
      'succeeded',
      'failed',
      'uncertain',
      'refused',
      'awaiting-approval',
      'approved',
      'declined',
      'expired',
    ])
    .describe(
      'Only the first four ran. An `approved` call runs in the turn that approved it, with a receipt of its own.',
    ),
  allowedBy: z
    .string()
    .describe('`task` (it needed no approval), `user`, `voice`, `flag`, `standing`, `routine` or `nobody`.'),
  say: z.string().describe('What happened, in words made by code.'),
  data: z.unknown().optional(),
  mayAlwaysAllow: z.boolean().optional().describe('Set on a question that the answer `always` would spare in future.'),
  answeredBy: z.string().optional().describe('Set once the user has answered about it: `user` or `voice`.'),
  at: z.string(),
});
export type Receipt = z.infer<typeof receiptSchema>;

export const turnStatusSchema = z.enum([
  'running',
  'completed',
  'no-action',
  'incomplete',
  'needs-approval',
  'failed',
  'cancelled',
]);
export type TurnStatus = z.infer<typeof turnStatusSchema>;

export const turnResultSchema = z.object({
  transcript: z.string(),
  isPress: z
    .boolean()
    .optional()
    .describe('Set for a `call`. Its transcript is only a label, not a request to repeat.'),
  status: turnStatusSchema,
  task: z.string().nullable(),
  reply: z.string().describe('Everything that was said, corrections included.'),
  error: failureSchema.optional(),
  sessionId: z.string(),
  conversationId: z.string(),
  turnId: z.string(),
  modelCalls: z.number(),
  receipts: z.array(receiptSchema),
  timings: z.record(z.string(), z.number()),
  heard: z.number().optional().describe('Set when a spoken reply was interrupted: the characters that were heard.'),
  at: z.string(),
});
export type TurnResult = z.infer<typeof turnResultSchema>;

export const stageSchema = z.enum([
  'transcribe',
  'accept',
  'select',
  'retrieve',
  'compose',
  'execute',
  'complete',
  'resolve',
]);
export type Stage = z.infer<typeof stageSchema>;

/** How a turn reached its answer. */
export const traceSchema = z.object({
  stages: z.array(z.object({ stage: stageSchema, startMs: z.number(), ms: z.number() })),
  selections: z.array(
    z.object({
      task: z.string(),
      reason: z.string(),
      shortlist: z.array(z.object({ task: z.string(), score: z.number() })),
    }),
  ),
  recalled: z.array(z.object({ id: z.string(), kind: z.string(), text: z.string() })),
  guidance: z
    .object({
      used: z.array(z.string()).describe('The ids of the lessons that a decision was given.'),
      staged: z.array(z.object({ layer: decisionSchema, text: z.string() })).describe('Candidates for the reviewer.'),
    })
    .optional(),
  prompts: z.array(
    z.object({
      task: z.string(),
      instructions: z.string(),
      messages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.string() })),
      tools: z.array(z.string()),
    }),
  ),
  pending: z.unknown().optional().describe('The request that waits for an answer to the reply.'),
  verdicts: z.array(z.object({ by: z.enum(['code', 'judge']), passed: z.boolean(), reason: z.string() })),
  modelCalls: z.array(
    z.object({
      purpose: z.string(),
      model: z.string(),
      startMs: z.number(),
      inputTokens: z.number().optional(),
      outputTokens: z.number().optional(),
    }),
  ),
});
export type Trace = z.infer<typeof traceSchema>;

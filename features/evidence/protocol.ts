import { z } from 'zod';
import { method } from '#protocol/method';
import { MAX_DROPPED_BYTES } from './limits.ts';

const MAX_QUESTION_CHARACTERS = 100_000;

const line = z.number().int().min(1);
const count = (most: number, usual: number) => z.number().int().min(1).max(most).default(usual);

const locatorSchema = z.object({
  // The real, absolute path of the folder that holds the file. For a single file, its parent.
  root: z.string(),
  path: z.string().describe('Relative to `root`.'),
  startLine: line.describe('In a PDF, Office or HTML file, lines count the extracted text.'),
  endLine: line,
});
export type Locator = z.infer<typeof locatorSchema>;
export type Place = Locator & { anchor?: string | null };
const passageSchema = locatorSchema.extend({
  anchor: z.string().nullable().describe('The page, sheet or slide.'),
  // The definition (`Session.send`) or the headings (`Lease > Pets`) that it falls under. May be empty.
  title: z.string(),
  // Exactly those lines of the file, without the last line break.
  text: z.string(),
  digest: z.string().describe('SHA-256 of `text`.'),
  fileDigest: z.string().describe('SHA-256 of the file.'),
});
/** `cause` is one word or two, such as `ignored`, `secret`, `binary`, `encrypted` or `oversized`. */
const skippedSchema = z.object({ root: z.string(), path: z.string(), cause: z.string() });
const searchedSchema = z.object({
  outcome: z.enum(['found', 'not_found']),
  missing: z.array(z.string()).describe('Names in the query that appear in no file.'),
  meaning: z.enum(['used', 'pending', 'off']).describe('`pending`: ranked without embeddings, which are being made.'),
  unreadable: z.array(skippedSchema),
});
/** Scores are comparable within one result only. `files` is how many were searched. */
const foundSchema = searchedSchema.extend({
  passages: z.array(
    passageSchema.extend({
      score: z.number(),
      reasons: z.array(z.object({ kind: z.string(), detail: z.string() })),
      marks: z.array(z.object({ start: z.number(), end: z.number() })).describe('Where `text` has words of the query.'),
    }),
  ),
  files: z.number(),
});
export type Passage = z.infer<typeof passageSchema>;
export type SkippedFile = z.infer<typeof skippedSchema>;
export type Searched = z.infer<typeof searchedSchema>;
export type Found = z.infer<typeof foundSchema>;

const sizeSchema = z.object({ items: z.number(), bytes: z.number(), tokens: z.number() });
const whySchema = z.enum(['required', 'ranked', 'linked', 'opening']);
const itemSchema = passageSchema.extend({
  id: z.string(),
  why: whySchema,
  via: z.string().optional().describe('The item that links to it or imports it.'),
});
const packetSchema = searchedSchema.extend({
  request: z.string(),
  items: z.array(itemSchema),
  receipt: z.object({
    limits: sizeSchema,
    used: sizeSchema.describe('Of the packet as text, with its request and locators.'),
    selected: z.array(z.string()),
    omitted: z.array(locatorSchema.extend({ why: whySchema, limit: sizeSchema.keyof() })),
    cut: z.array(z.object({ id: z.string(), lines: z.number().describe('How many were left off its end.') })),
  }),
});
export type PacketSize = z.infer<typeof sizeSchema>;
export type PacketItem = z.infer<typeof itemSchema>;
export type Packet = z.infer<typeof packetSchema>;

const quotationSchema = passageSchema.pick({ anchor: true, fileDigest: true }).extend({
  ...locatorSchema.shape,
  quote: z.string().describe("The file's own characters."),
});
const rejectionSchema = z.object({
  reason: z.enum(['uncited', 'not-admitted', 'misquoted', 'changed', 'over-limit']),
  path: z.string().optional(),
});
const claimSchema = z.object({
  statement: z.string().describe("The model's own words. May be empty."),
  ownFigures: z.array(z.string()).optional().describe('Its figures that the cited passages lack, such as a sum.'),
  citations: z.array(quotationSchema),
});
const groundedAnswerSchema = searchedSchema.extend({
  outcome: z.enum(['answered', 'partial', 'rejected', 'no_evidence']),
  question: z.string(),
  reply: z.string().describe('Made by code from the accepted claims and the notes.'),
  claims: z.array(claimSchema),
  reasoning: z.string().optional().describe("The model's own judgement or advice, which nothing checks."),
  rejected: z.array(rejectionSchema).describe('The words of a rejected claim are not kept.'),
  notes: z.array(z.string()).describe('What was not found, changed or left out.'),
  model: z.string().nullable(),
  tokens: z.number(),
});
export type Quotation = z.infer<typeof quotationSchema>;
export type Rejection = z.infer<typeof rejectionSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type GroundedAnswer = z.infer<typeof groundedAnswerSchema>;

const problemSchema = z.object({
  kind: z.enum(['broken-link', 'invalid-front-matter', 'duplicate-id']),
  root: z.string(),
  path: z.string(),
  line,
  message: z.string(),
  repair: z.object({ from: z.string(), to: z.string() }).optional().describe('A replacement within that line.'),
});
export type Problem = z.infer<typeof problemSchema>;

const replaySchema = z.object({
  roots: z.array(z.string()),
  text: z.string(),
  recordedAt: z.string(),
  miss: z.boolean().describe('It finds nothing now.'),
  missedBefore: z.boolean(),
  gained: z.array(z.string()),
  lost: z.array(z.string()),
  edited: z.array(z.string()),
  first: z.object({ before: z.string(), now: z.string() }).optional().describe('Set when another file leads.'),
  error: z.string().optional(),
});
export type Replay = z.infer<typeof replaySchema>;

const text = z
  .string()
  .max(MAX_QUESTION_CHARACTERS, `a query holds at most ${MAX_QUESTION_CHARACTERS} characters`)
  .trim()
  .min(1, 'the query is empty')
  .describe('A question, some words, or a name.');
const packetOptions = {
  text,
  maxItems: count(100, 12),
  maxBytes: count(400_000, 48_000),
  maxTokens: count(100_000, 8000),
  depth: z.number().int().min(0).max(3).default(1).describe('How many links or imports deep to follow.'),
  require: z.array(z.string()).max(100).default([]).describe('`PATH` or `PATH:FIRST-LAST`, which must fit whole.'),
};
export type PacketOptions = z.output<z.ZodObject<typeof packetOptions>>;
const answerOptions = {
  ...packetOptions,
  maxCitations: count(50, 8),
  tokenCeiling: count(1_000_000, 60_000).describe('For all its model calls together.'),
  byNumber: z.boolean().default(false).describe('Have the model choose sentences, as the embedded one always does.'),
};
export const answerOptionsSchema = z.object(answerOptions);
export type AnswerOptions = z.output<typeof answerOptionsSchema>;

const folders = z.array(z.string()).max(100).optional().describe('Registered folders, by name. The default is all.');
const dirs = z.array(z.string()).min(1).max(100).describe('Absolute paths of folders or files.');
const conversation = z.object({ conversationId: z.guid() });
const droppedSchema = z.object({ file: z.object({ name: z.string(), bytes: z.number() }).nullable() });

/** The same methods serve registered folders for any client, and any path on the private socket. */
const reading = <Where extends z.ZodRawShape>(where: Where) => ({
  query: method('Rank passages, best first.', { ...where, text, limit: count(200, 10) }, foundSchema),
  packet: method(
    'Assemble passages and what they link to or import, within limits, with a receipt.',
    { ...where, ...packetOptions },
    packetSchema,
  ),
  answer: method(
    'Answer with quotations that code has checked against the files.',
    { ...where, ...answerOptions, private: z.boolean().default(false).describe('Store nothing.') },
    groundedAnswerSchema.extend({ id: z.string().nullable() }),
  ),
  check: method('Find broken links, invalid front matter and duplicate ids.', where, {
    files: z.number(),
    total: z.number(),
    problems: z.array(problemSchema),
  }),
  skipped: method('The files that are not searched, and why. Unreadable documents come first.', where, {
    files: z.number(),
    total: z.number(),
    skipped: z.array(skippedSchema),
  }),
});
const registered = reading({ folders });
const anywhere = reading({ dirs });

const methods = {
  'evidence.query': registered.query,
  'evidence.packet': registered.packet,
  'evidence.answer': registered.answer,
  'evidence.check': registered.check,
  'evidence.skipped.list': registered.skipped,
  'evidence.get': method(
    'A stored answer, once its digest is checked. `changed` names the quoted files that differ now.',
    { id: z.guid('expected the id that `sayso evidence answer` gave') },
    groundedAnswerSchema.extend({
      id: z.string(),
      digest: z.string(),
      storedAt: z.string(),
      changed: z.array(z.string()),
    }),
  ),
  'evidence.source.read': method(
    'The lines around a place in a registered folder or a dropped file, read now.',
    locatorSchema,
    passageSchema,
  ),
  'evidence.dropped.upload': method(
    "Send a file in pieces, in order. With the last, the conversation's questions go to it.",
    conversation.extend({
      uploadId: z.guid(),
      name: z.string().regex(/^(?!\.\.?$)[^/\\\p{Cc}]+$/u, 'expected the name of a file, without a folder'),
      bytes: z
        .number()
        .int()
        .min(1, 'the file is empty')
        .max(MAX_DROPPED_BYTES, `a dropped file holds at most ${MAX_DROPPED_BYTES / 1e6} MB`),
      offset: z.number().int().min(0),
      data: z.base64(),
    }),
    droppedSchema,
  ),
  'evidence.dropped.get': method("A conversation's dropped file.", conversation, droppedSchema),
  'evidence.dropped.remove': method("Delete a conversation's dropped file and its index.", conversation, {}),
};

const localMethods = {
  'local.evidence.query': anywhere.query,
  'local.evidence.packet': anywhere.packet,
  'local.evidence.answer': anywhere.answer,
  'local.evidence.check': anywhere.check,
  'local.evidence.skipped.list': anywhere.skipped,
  'local.evidence.repair': method(
    'Propose the repairs that a check of a registered folder finds.',
    { dir: z.string() },
    { proposal: z.string().nullable().describe('Its digest.'), repairs: z.number() },
  ),
  'local.evidence.record': method('Keep a query and what it finds now, for a replay.', { dirs, text }, {}),
  'local.evidence.replay': method(
    'Run the recorded queries again: all, or those of one folder.',
    { dir: z.string().optional() },
    { replays: z.array(replaySchema) },
  ),
  'local.evidence.forget': method(
    "Delete a folder's index, recorded queries and stored answers.",
    { dir: z.string() },
    { queries: z.number(), answers: z.number() },
  ),
};

export const protocol = { methods, localMethods, topics: ['evidence'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    evidence: typeof protocol;
  }
}

import { z } from 'zod';
import { MAX_REQUEST_CHARACTERS, receiptSchema, turnStatusSchema } from '#protocol/turn';

/** YAML reads `reply: 42` as a number. */
const words = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string().trim().min(1));

const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));

/** A plain value stands for an object with only that field. */
const shorthandFor = <Full extends z.ZodType>(field: string, full: Full) =>
  z.preprocess((value) => (typeof value === 'object' && !Array.isArray(value) ? value : { [field]: value }), full);

const pattern = words.transform((source, context) => {
  try {
    return new RegExp(source, 'i');
  } catch {
    context.addIssue('expected a regular expression');
    return z.NEVER;
  }
});

const status = words
  .transform((text) => text.toLowerCase())
  .pipe(z.enum([...turnStatusSchema.exclude(['running']).options, 'no-speech']));

const expectedReceiptSchema = shorthandFor(
  'tool',
  z.strictObject({
    tool: words,
    arguments: z.record(z.string(), z.unknown()).default({}),
    status: receiptSchema.shape.status.default('succeeded'),
  }),
);

const expectedReplySchema = shorthandFor(
  'contains',
  z.strictObject({
    contains: oneOrMore(words).default([]),
    excludes: oneOrMore(words).default([]),
    pattern: pattern.optional(),
  }),
);

const scenarioTurnSchema = z
  .strictObject({
    text: words.pipe(z.string().max(MAX_REQUEST_CHARACTERS)).optional(),
    audio: words.optional(),
    new: z.boolean().optional(),
    allow: oneOrMore(words).optional(),
    task: oneOrMore(words).optional(),
    status: oneOrMore(status).optional(),
    receipts: oneOrMore(expectedReceiptSchema).default([]),
    reply: expectedReplySchema.optional(),
  })
  .refine(({ text, audio }) => (text === undefined) !== (audio === undefined), 'expected either "text" or "audio"');

export const scenarioSchemas = {
  turn: scenarioTurnSchema,
  ofTurns: z.strictObject({ name: words.optional(), turns: z.array(scenarioTurnSchema).min(1) }),
  ofOneTurn: scenarioTurnSchema.safeExtend({ name: words.optional() }).transform(({ name, ...turn }) => ({
    name,
    turns: [turn],
  })),
};

export type ExpectedReceipt = z.infer<typeof expectedReceiptSchema>;
export type ScenarioTurn = z.infer<typeof scenarioTurnSchema>;

export interface Scenario {
  name: string;
  turns: ScenarioTurn[];
}

import { z } from 'zod';
import { digestOf } from '#agent/tasks/digest';
import { usageError } from '#protocol/index';
import { parseAuthored } from './store-json.ts';

/** A slot of a phrase, and its name. */
export const SLOT = /\{(\w+)\}/g;

const count = z.number().int().min(0).optional();

/** The part of JSON Schema that `s` makes. It has no patterns or references, so checking an input cannot be slow. */
const fieldSchema = z.strictObject({
  type: z.enum(['string', 'number', 'integer', 'boolean', 'array', 'object']),
  description: z.string().max(500).optional(),
  default: z.unknown().optional(),
  format: z.literal('date').optional(),
  enum: z.array(z.string()).min(1).max(200).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  minLength: count,
  maxLength: count,
  minItems: count,
  maxItems: count,
  required: z.array(z.string()).optional(),
  get items() {
    return fieldSchema.optional();
  },
  get properties() {
    return z.record(z.string(), fieldSchema).optional();
  },
});
export type Field = z.infer<typeof fieldSchema>;

const functionSchema = z.strictObject({
  name: z.string().regex(/^[a-z](?!.*__)\w{0,33}$/i, 'expected a name of up to 34 letters, digits and _'),
  description: z.string().trim().min(1).max(1000),
  effect: z.enum(['read', 'change'], 'expected a function made with query() or action()'),
  input: fieldSchema,
  phrases: z.array(z.string().max(200)).max(30).default([]),
  confirm: z.boolean().default(false),
  tool: z.boolean().default(true),
});
export type StoreFunction = z.infer<typeof functionSchema>;

const definitionSchema = z
  .object({
    functions: z.array(functionSchema).max(64),
    migrations: z.array(z.string()).max(1000),
    starts: z.boolean(),
    watches: z.boolean(),
  })
  .transform(({ migrations, ...rest }) => ({
    ...rest,
    migrations: migrations.length,
    migrationDigests: migrations.map((code) => digestOf(code)),
  }));
/** What a Store's code says that it is. */
export type Definition = z.infer<typeof definitionSchema>;

export function parseDefinition(described: unknown): Definition {
  const definition = parseAuthored(definitionSchema, described, 'store.ts');
  for (const { name, phrases, input } of definition.functions) {
    for (const phrase of phrases) {
      const slots = [...phrase.matchAll(SLOT)].map(([, slot]) => slot as string);
      const unknown = slots.find((slot) => !input.properties?.[slot]);
      const missing = input.required?.find((field) => !slots.includes(field));
      const problem = unknown
        ? `has {${unknown}}, which is not in its input`
        : missing
          ? `lacks {${missing}}, which its input requires`
          : (slots.length > 3 || !/\p{L}/u.test(phrase.replace(SLOT, ''))) &&
            'needs words of its own, and at most three slots';
      if (problem) throw usageError(`In store.ts, the phrase "${phrase}" of ${name} ${problem}.`);
    }
  }
  return definition;
}

const inputs = new WeakMap<StoreFunction, z.ZodType>();

export function inputOf(described: StoreFunction): z.ZodType {
  const input = inputs.get(described) ?? z.fromJSONSchema(described.input as z.core.JSONSchema.JSONSchema);
  inputs.set(described, input);
  return input;
}

import { z } from 'zod';
import { usageError } from '#protocol/index';
import { parseJsonText } from '#runtime/json-text';
import { storeNameSchema, storeParametersSchema } from './protocol.ts';

const hostName = z
  .string()
  .toLowerCase()
  .regex(/^[a-z\d]([a-z\d.-]{0,251}[a-z\d])?(:\d{1,5})?$/, 'expected a host name such as api.example.com');
const names = z.array(z.string().regex(/^[\w*.-]{1,100}$/)).max(50);

const grantsSchema = z.strictObject({
  memory: z.boolean().optional(),
  fetch: z.array(hostName).max(20).optional(),
  panels: z.boolean().optional(),
  submit: z.boolean().optional(),
  turns: z.boolean().optional(),
  sessions: z.boolean().optional(),
});
export type Grants = z.infer<typeof grantsSchema>;

const manifestSchema = z.strictObject({
  name: storeNameSchema.optional(),
  title: z.string().trim().min(1).max(60).optional(),
  description: z.string().trim().min(1).max(500),
  examples: z.array(z.string().max(300)).max(100).default([]),
  parameters: storeParametersSchema.default({}),
  grants: grantsSchema.default({}),
  extends: z
    .array(
      z.strictObject({
        task: z.string().toLowerCase().max(100),
        revision: z.number().int().min(1).max(1e9),
        prompt: z.string().trim().max(4000).default(''),
        tools: names.default([]),
        instructions: names.default([]),
      }),
    )
    .max(20)
    .default([]),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** Validates what an author wrote. The error says where. */
export function parseAuthored<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  file: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = issue?.path.length ? `, at ${issue.path.join('.')}` : '';
  throw usageError(`In ${file}${where}: ${issue?.message}.`);
}

export function parseManifest(text: string | undefined): Manifest {
  if (text === undefined) throw usageError('There is no store.json. `sayso store new` makes a Store.');
  return parseAuthored(manifestSchema, parseJsonText(text, 'store.json'), 'store.json');
}

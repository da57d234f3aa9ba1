import { parseTree } from 'jsonc-parser';
import { z } from 'zod';
import { tryOr } from '#protocol/index';

export const MAX_SUMMARY_CHARACTERS = 16_000;
const MAX_MESSAGE_CHARACTERS = 1_000_000;

/** What Codex is asked for. A strict server wants every field required and typed. */
export const OUTPUT_SCHEMA = z.toJSONSchema(
  z.strictObject({
    summary: z.string(),
    done: z.boolean(),
    data: z.array(z.strictObject({ name: z.string(), value: z.string() })),
  }),
);

/** What is accepted. Codex does not enforce the schema, and nor does every server. */
const resultSchema = z.object({
  summary: z.string().trim().min(1),
  done: z.boolean().default(true),
  data: z.unknown().optional(),
});
export type CodexResult = z.infer<typeof resultSchema>;

/** Reads Codex's last message. `invalid` completes a sentence that starts with "Codex". */
export function readResult(message: string | undefined): CodexResult | { invalid: string } {
  if (!message?.trim()) return { invalid: 'gave no summary' };
  if (message.length > MAX_MESSAGE_CHARACTERS) return { invalid: 'gave a result of over a million characters' };
  const { data: result } = resultSchema.safeParse(tryOr(() => JSON.parse(message)));
  if (!result) return { invalid: 'gave no valid summary' };
  const names = parseTree(message)?.children?.map((field) => field.children?.[0]?.value) ?? [];
  if (names.indexOf('summary') !== names.lastIndexOf('summary')) return { invalid: 'gave more than one summary' };
  if ([...result.summary].length <= MAX_SUMMARY_CHARACTERS) return result;
  return { invalid: `gave a summary of over ${MAX_SUMMARY_CHARACTERS.toLocaleString('en')} characters` };
}

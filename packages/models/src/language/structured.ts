import { readFileSync } from 'node:fs';
import type { JSONSchema7, LanguageModelV4 } from '@ai-sdk/provider';
import { defaultSettingsMiddleware, generateText, type LanguageModelUsage, wrapLanguageModel } from 'ai';
import { z } from 'zod';
import { SaysoError } from '#protocol/errors';
import { packagePath } from '#runtime/package-path';
import { diagnose } from './failures.ts';
import { withoutReasoning } from './reasoning.ts';
import type { ResolvedModel } from './types.ts';

export interface StructuredQuestion<T> {
  model: ResolvedModel;
  schema: z.ZodType<T>;
  instructions: string;
  prompt: string;
  signal?: AbortSignal;
  /** Once for each call to the model. A call that failed has no usage. */
  onCall?: (usage: LanguageModelUsage | undefined) => void;
}

const JSON_INSTRUCTION = readFileSync(packagePath('prompts/json.md'), 'utf8');

/** For each model, the position in `formats` of the strictest one that its server took. */
const accepted = new WeakMap<LanguageModelV4, number>();

/** Asks for a value of the schema. An answer that does not fit it is an error, never a value. */
export async function askStructured<T>(question: StructuredQuestion<T>): Promise<T> {
  const { model, schema, instructions, prompt, signal, onCall } = question;
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema) as JSONSchema7;
  const formats = [{ type: 'json', schema: jsonSchema }, { type: 'json' }, { type: 'text' }] as const;

  const lasting = model.unwrapped ?? model.call.model;
  for (let format = accepted.get(lasting) ?? 0; ; format++) {
    const middleware = defaultSettingsMiddleware({ settings: { responseFormat: formats[format] } });
    const result = await generateText({
      ...model.call,
      model: wrapLanguageModel({ model: model.call.model, middleware }),
      // The schema is spelled out as well, because a server may take the format and ignore it.
      instructions: `${instructions}\n\n${JSON_INSTRUCTION}${JSON.stringify(jsonSchema)}`,
      prompt,
      abortSignal: signal,
    }).catch((error: unknown) => {
      onCall?.(undefined);
      signal?.throwIfAborted();
      if (format === formats.length - 1 || !mayRefuseFormat(error)) throw model.explain(error);
    });
    if (!result) continue;
    onCall?.(result.usage);
    accepted.set(lasting, format);
    return readAnswer(result.text, question);
  }
}

function mayRefuseFormat(error: unknown): boolean {
  const { kind, detail } = diagnose(error);
  return kind === 'request' || (kind === 'server' && /response_format|json_schema|json_object|grammar/i.test(detail));
}

function readAnswer<T>(text: string, { schema, model }: StructuredQuestion<T>): T {
  const unreadable = (cause: string): SaysoError =>
    new SaysoError('model', `The answer from ${model.name} could not be read (${cause}).`);
  const reply = withoutReasoning(text);
  let json: unknown;
  try {
    // From the first brace to the last: fences and prose fall away, and two objects never parse as one.
    json = JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1));
  } catch {
    throw unreadable(reply ? 'it is not one JSON object' : 'it is empty');
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw unreadable(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`)[0] ?? '');
}

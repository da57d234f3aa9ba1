import { streamText, type ToolSet } from 'ai';
import type { ResolvedModel } from '#models/language/models';

interface Streamed {
  text: string;
  pieces: string[];
  calls: [name: string, input: unknown][];
  errors: Error[];
}

/** Everything that one streamed call of a model gives. */
export async function streamed(model: ResolvedModel, options: { tools?: ToolSet; prompt?: string }): Promise<Streamed> {
  const all: Omit<Streamed, 'text'> = { pieces: [], calls: [], errors: [] };
  for await (const part of streamText({ ...model.call, prompt: 'hi', ...options, onError() {} }).stream) {
    if (part.type === 'text-delta') all.pieces.push(part.text);
    if (part.type === 'tool-call') all.calls.push([part.toolName, part.input]);
    if (part.type === 'error') all.errors.push(model.explain(part.error));
  }
  return { ...all, text: all.pieces.join('') };
}

import { z } from 'zod';
import { askStructured } from '#models/language/structured';
import type { ResolvedModel } from '#models/language/types';
import type { Decision } from '#protocol/index';
import { refusalOf } from './refusal.ts';

const verdictSchema = z.object({ keep: z.array(z.number()) });

export interface Review {
  model: ResolvedModel;
  instructions: string;
  layer: Decision;
  staged: string[];
  /** The layer's lessons, those that are no longer used included. */
  stored: { text: string; state: string }[];
  turn: { request: string; status: string };
  signal: AbortSignal;
}

/** The staged lessons that are worth keeping. The reviewer only names ids, so it cannot write a lesson of its own. */
export async function review({ model, instructions, layer, staged, stored, turn, signal }: Review): Promise<string[]> {
  const isNew = (text: string): boolean => stored.every((lesson) => lesson.text.toLowerCase() !== text.toLowerCase());
  const candidates = [...new Set(staged)]
    .filter((text) => !refusalOf(text) && isNew(text))
    .map((text, index) => ({ id: index + 1, text }));
  if (candidates.length === 0) return [];
  const prompt = JSON.stringify({ decision: layer, ...turn, stored, candidates });
  const { keep } = await askStructured({ model, schema: verdictSchema, instructions, prompt, signal });
  return candidates.filter(({ id }) => keep.includes(id)).map(({ text }) => text);
}

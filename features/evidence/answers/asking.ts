import type { LanguageModelUsage } from 'ai';
import type { Embedder } from '#models/embedder';
import type { ResolvedModel } from '#models/language/types';
import { estimateTokens } from '#models/tokens';
import { refuse } from '#protocol/index';
import type { PacketItem } from '../protocol.ts';
import type { Shelf } from '../shelf.ts';

/** Of the model's context. The rest is for its tools' results and its answer. */
export const EVIDENCE_SHARE = 0.45;

/** Counts the tokens of one answer's model calls, and throws once they pass the ceiling. */
type Meter = ReturnType<typeof startMeter>;

/** One question, on its way to a model. */
export interface Asking {
  shelf: Shelf;
  model: ResolvedModel;
  /** Absent when its model is not on this machine. */
  embedder?: Embedder;
  question: string;
  /** What may be cited. The model's tools add to it. */
  admitted: PacketItem[];
  maxCitations: number;
  meter: Meter;
  /** Fills in a file of `prompts/`. */
  prompt(name: string, values?: object): string;
}

export function startMeter(ceiling: number) {
  let [used, expected] = [0, 0];
  function within(tokens: number): number {
    if (tokens <= ceiling) return tokens;
    refuse(`The answer needs more than its ceiling of ${ceiling} tokens, so there is none.`);
  }
  return {
    /** Before a call, so that one which cannot fit is never made. */
    expect(prompt: string) {
      expected = estimateTokens(prompt);
      within(used + expected);
    },
    add(usage: LanguageModelUsage | undefined) {
      if (usage) used += (usage.inputTokens ?? expected) + (usage.outputTokens ?? 0);
    },
    /** Throws if the calls so far have passed the ceiling. */
    total: () => within(used),
  };
}

import { estimateTokens } from '#models/tokens';

/**
 * Codex reports its tokens only when it finishes. This estimates those of a run that was ended before that, from the
 * text that Sayso saw pass, so it lacks Codex's own instructions and the model's reasoning.
 */
export function createEstimate(opening: unknown) {
  const tokensOf = (value: unknown): number => estimateTokens(JSON.stringify(value ?? ''));
  const total = { inputTokens: 0, outputTokens: 0 };
  let context = tokensOf(opening);
  function read(value: unknown): void {
    context += tokensOf(value);
  }
  return {
    /** The model read everything so far, and wrote this. */
    wrote(value: unknown): void {
      total.inputTokens += context;
      total.outputTokens += tokensOf(value);
      read(value);
    },
    /** The model is given this in its later calls. */
    read,
    total: () => ({ ...total, inputTokens: total.inputTokens || context }),
  };
}

import { SaysoError } from '#protocol/index';

export interface Budget {
  history: number;
  recall: number;
  results: number;
}

const MAX_REPLY_TOKENS = 1000;
/** An estimate errs high by up to this much, so only a text that is over by more than that is surely too long. */
const MAX_OVERESTIMATE = 1.4;

/** How a model's context is shared out, once the instructions, the tools and the request have taken `fixedTokens`. */
export function budgetFor(contextTokens: number, fixedTokens = 0): Budget {
  const free = Math.max(0, contextTokens - fixedTokens - Math.min(MAX_REPLY_TOKENS, contextTokens / 8));
  const room = Math.min(contextTokens, free / 0.7);
  const share = (part: number, most: number): number => Math.min(most, Math.floor(room * part));
  // A result keeps some room whatever happens, since the model must be able to read what its call returned.
  return { history: share(0.35, 6000), recall: share(0.1, 600), results: Math.max(200, share(0.25, 24_000)) };
}

/** Refuses a prompt that a server might otherwise truncate silently. */
export function requireRoom({ name, contextTokens }: { name: string; contextTokens: number }, tokens: number): void {
  if (tokens <= contextTokens * MAX_OVERESTIMATE) return;
  const size = contextTokens.toLocaleString('en');
  throw new SaysoError(
    'model',
    `The request is too long for ${name}, which can read ${size} tokens. Shorten it, or raise contextTokens if the model can read more.`,
  );
}

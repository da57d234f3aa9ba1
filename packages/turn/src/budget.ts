/** Fewer than real tokenisers give for prose, and about right for other scripts, so that estimates err high. */
const BYTES_PER_TOKEN = 3;

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

/** The start of a text, within a number of tokens. An ellipsis marks a cut. */
export function clip(text: string, tokens: number): string {
  if (estimateTokens(text) <= tokens) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, tokens - 1) * BYTES_PER_TOKEN));
  return `${text.slice(0, read)}…`;
}

/** How a model's context is shared out. What is left is for the instructions, the request and the answer. */
export function budgetFor(contextTokens: number): { history: number; recall: number; results: number } {
  const share = (part: number, most: number): number => Math.min(most, Math.floor(contextTokens * part));
  return { history: share(0.35, 6000), recall: share(0.1, 600), results: share(0.25, 24_000) };
}

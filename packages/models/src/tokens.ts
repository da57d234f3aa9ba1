/** Fewer than real tokenisers give for prose, and about right for code and other scripts, so that estimates err high. */
export const BYTES_PER_TOKEN = 3;

/** What a text costs in any language model's context, without its tokeniser. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

/** The longest start of a text within a number of tokens. It never splits a character. */
export function firstTokens(text: string, tokens: number): string {
  const room = new Uint8Array(Math.max(0, Math.floor(tokens)) * BYTES_PER_TOKEN);
  return text.slice(0, new TextEncoder().encodeInto(text, room).read);
}

/** The start of a text, within a number of tokens. An ellipsis marks a cut. */
export function clip(text: string, tokens: number): string {
  return estimateTokens(text) <= tokens ? text : `${firstTokens(text, tokens - 1)}…`;
}

/** The start and the end of a text, within a number of tokens. */
export function clipMiddle(text: string, tokens: number): string {
  if (estimateTokens(text) <= tokens) return text;
  const backwards = (some: string): string => [...some].reverse().join('');
  const end = text.slice(-Math.ceil(tokens) * BYTES_PER_TOKEN);
  return clip(text, tokens / 2) + backwards(firstTokens(backwards(end), tokens / 2));
}

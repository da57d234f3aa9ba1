/** Errs high for English, and is about right for scripts of two or three bytes a letter. */
const BYTES_PER_TOKEN = 3.5;

export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

/** The start of each word, which stands in for its stem; or each pair of letters, in a script without spaces. */
function stems(text: string): string[] {
  const found = text
    .toLowerCase()
    .matchAll(/(?=([\p{sc=Han}\p{sc=Kana}\p{sc=Hira}\p{sc=Thai}]{2}))|(?<![\p{L}\p{N}])([\p{L}\p{N}]{3,5})/gu);
  return [...new Set(Array.from(found, (match) => (match[1] ?? match[2]) as string))];
}

/** The text if it fits, and otherwise the stretch of it that has most to do with the request, with "…" at each cut. */
export function excerpt({ text, request, tokens }: { text: string; request: string; tokens: number }): string {
  if (estimateTokens(text) <= tokens) return text;
  const sentences = [...text.matchAll(/[^.!?。\n]{1,200}[.!?。\s]*/gu)];
  const lowered = sentences.map(([sentence]) => sentence.toLowerCase());
  const scores = lowered.map(() => 0);
  for (const stem of stems(request).slice(0, 32)) {
    const having = lowered.flatMap((sentence, i) => (sentence.includes(stem) ? i : []));
    for (const i of having) scores[i] = (scores[i] as number) + stem.length / having.length;
  }
  const start = sentences[scores.indexOf(Math.max(...scores))]?.index ?? 0;

  const room = new Uint8Array(Math.max(0, Math.floor(tokens * BYTES_PER_TOKEN) - Buffer.byteLength('……')));
  const end = start + new TextEncoder().encodeInto(text.slice(start), room).read;
  const kept = text.slice(start, end);
  return `${start > 0 ? '…' : ''}${end < text.length ? `${kept.replace(/\s\S{0,20}$/, '')}…` : kept}`;
}

import { estimateTokens, firstTokens } from '#models/tokens';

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

  // An ellipsis is one token.
  const kept = firstTokens(text.slice(start), tokens - 2);
  const end = start + kept.length;
  return `${start > 0 ? '…' : ''}${end < text.length ? `${kept.replace(/\s\S{0,20}$/, '')}…` : kept}`;
}

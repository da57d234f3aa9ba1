/** How a model's context is shared out. What is left is for the instructions, the request and the answer. */
export function budgetFor(contextTokens: number): { history: number; recall: number; results: number } {
  const share = (part: number, most: number): number => Math.min(most, Math.floor(contextTokens * part));
  return { history: share(0.35, 6000), recall: share(0.1, 600), results: share(0.25, 24_000) };
}

import type { Receipt } from '#protocol/turn';
import type { ExternalTool, Tool } from '../tools/tool.ts';
import type { Step } from './model-step.ts';
import type { Turn } from './turn.ts';

type Review = NonNullable<ExternalTool['review']>;

/** The checks that the tools of these calls make of a model's words. */
export function reviewsFor(tools: Tool[], receipts: Receipt[]): Review[] {
  const called = tools.filter(({ name }) => receipts.some(({ tool }) => tool === name));
  return [...new Set(called.flatMap((tool) => (tool.kind === 'external' && tool.review) || []))];
}

/** Passes a step's held words through those checks. */
export async function review(turn: Turn, { words, usedTools }: Step, reviews: Review[]): Promise<void> {
  const { request, language, signal } = turn;
  for (const check of words.text().trim() ? reviews : []) {
    const receipts = await turn.receipts();
    words.revise(await check(words.text(), { request, language, receipts, isLast: !usedTools, signal }));
  }
}

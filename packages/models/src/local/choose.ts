import type { Run } from './engine.ts';
import { textsOf } from './history.ts';
import { type Hints, MAX_CHOICES, type Outcome } from './messages.ts';
import { type Draft, nextTokenOdds, pick } from './pick.ts';
import type { Prompt } from './prompt-cache.ts';

const MIN_FURTHER_PROBABILITY = 0.5;

/** The instructions and the question as one text, without a chat template: a small model continues a table more reliably than it follows instructions. */
export function choicePrompt({ engine: { model }, request }: Run): Prompt {
  const [instructions = '', ...question] = request.prompt.map((message) => textsOf(message).join(''));
  const { bos, shouldPrependBosToken } = model.tokens;
  const prefix = [...(shouldPrependBosToken && bos !== null ? [bos] : []), ...model.tokenize(`${instructions}\n`)];
  const tokens = [...prefix, ...model.tokenize(question.join('\n'))];
  return { lane: 'choice', tokens, prefixTokens: request.prefix ? prefix.length : 0 };
}

async function likeliestGroup(draft: Draft, { lead, groups }: NonNullable<Hints['check']>): Promise<string> {
  const { model } = draft.sequence;
  draft.pending.push(...model.tokenize(lead));
  const odds = await nextTokenOdds(draft);
  const oddsOf = (words: string[]): number => words.reduce((sum, word) => sum + odds(model.tokenize(` ${word}`)[0]), 0);
  return Object.entries(groups).reduce((one, other) => (oddsOf(other[1]) > oddsOf(one[1]) ? other : one))[0];
}

/** Answers with one or more of the labels, separated by spaces. In the prompt each label is followed by a comma or a full stop. */
export async function choose(run: Run, draft: Draft, choices: Record<string, number>): Promise<Outcome> {
  const { model } = run.engine;
  const comma = model.tokenize(',');
  const labels: string[] = [];
  // A label may come again. If it could not, two wishes of one kind would force a wrong label on the second.
  const options = Object.entries(choices).map(([label, logPrior]) => ({ label, text: ` ${label},`, logPrior }));
  for (;;) {
    run.signal.throwIfAborted();
    labels.push((await pick(draft, options)).option.label);
    draft.pending.pop();
    if (labels.length === MAX_CHOICES) break;
    const odds = draft.pending.length > 0 ? await nextTokenOdds(draft) : undefined;
    if (!odds || odds(comma[0]) < MIN_FURTHER_PROBABILITY) break;
    draft.pending.push(...comma);
  }
  run.counts.output += 2 * labels.length;
  const { check } = run.request;
  const isChecked = check && labels.some((label) => check.labels.includes(label));
  const group = isChecked ? `\n${await likeliestGroup(draft, check)}` : '';
  run.emit({ type: 'text', text: labels.join(' ') + group });
  return { calls: [], truncated: false };
}

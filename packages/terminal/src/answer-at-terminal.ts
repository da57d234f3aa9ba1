import { type Answer, answering, shortId, type TurnResult } from '#protocol/index';
import type { Say } from './conversing.ts';
import type { GlobalFlags } from './options.ts';
import { aside } from './output.ts';

const CHOICES: { value: Answer; label: string }[] = [
  { value: 'no', label: 'No' },
  { value: 'yes', label: 'Yes' },
  { value: 'always', label: 'Yes, and always allow this tool' },
];

/** Puts a turn's question to the person at the terminal, if there is one. Otherwise it says how to answer later. */
export async function answerAtTerminal(
  first: TurnResult,
  { say, flags, signal }: { say: Say; flags: GlobalFlags; signal: AbortSignal },
): Promise<void> {
  const interactive = process.stdin.isTTY && process.stderr.isTTY && !flags.json;
  const codeBefore = first.status === 'needs-approval' && process.exitCode === 4 ? 0 : process.exitCode;
  for (let result = first; result.status === 'needs-approval'; ) {
    const asked = result.receipts.find(({ status }) => status === 'awaiting-approval');
    if (!asked) return;
    const prompts = interactive ? await import('@clack/prompts') : undefined;
    const options = CHOICES.filter(({ value }) => asked.mayAlwaysAllow || value !== 'always');
    const answer = await prompts?.select({ message: 'Allow it?', options, output: process.stderr, signal });
    if (typeof answer !== 'string') return aside(`It is waiting: \`sayso approve ${shortId(asked.id)}\` runs it.`);
    process.exitCode = codeBefore;
    result = await say(answering(asked.id, answer), { signal });
  }
}

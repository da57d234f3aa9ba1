import { canUndo, type Tool, type Words } from '../tools/tool.ts';
import type { OutsideText } from './outside-text.ts';
import { mayFollow, ownerOf } from './owned-tools.ts';
import type { Entry } from './receipts.ts';

/** Who can allow a call: a `standing` permission or a routine's, a `flag` for this run, or only the user's `answer`. */
export type Authority = 'standing' | 'flag' | 'answer';

/** Why the user is asked, and the weakest authority that can allow the call. */
export const NEEDS = {
  uncertain: 'answer',
  similar: 'answer',
  stale: 'answer',
  misheard: 'flag',
  'each-time': 'flag',
  outside: 'flag',
  always: 'standing',
} as const satisfies Record<string, Authority>;

export const strictest = (...needs: (Authority | undefined)[]): Authority | undefined =>
  (['answer', 'flag', 'standing'] as const).find((one) => needs.includes(one));

export type Reason = keyof typeof NEEDS;

export type Decision = { run: true } | { replay: Entry } | { ask: Reason };

export interface Situation extends Pick<Words, 'request' | 'own'> {
  tool: Tool;
  input: unknown;
  /** The fingerprints of this call and of the earlier ones that are the same change. */
  same: Set<string>;
  attemptId: string;
  /** The receipts of this turn and of those that it continues, oldest first. */
  earlier: Entry[];
  /** Those of them that came before this call's step. */
  known: Entry[];
  /** How many of those calls this step has already had succeed. */
  occurrence: number;
  /** The same change is in flight or uncertain, in any turn. */
  unsettled: boolean;
  /** The request is too old to act on without asking. */
  stale: boolean;
  /** It was put off for a question before its tool had done anything, so it cannot be a rewording of what was done. */
  wasPutOff: boolean;
  /** What the caller had read when it chose the call. */
  outside: OutsideText[];
  /** The doubtful words of a spoken request that it rests on. */
  misheard?: string[];
}

/** Whether outside text that the caller has read is a reason to ask. */
function mayBePlanted({ tool, input, outside, request, own }: Situation): boolean {
  if (outside.length === 0) return false;
  const words = { request, own, outside: outside.flatMap(({ texts }) => texts) };
  if (tool.askedFor) return !tool.askedFor(input, words);
  if (ownerOf(tool.name)) return !mayFollow(tool, input, { words, from: outside.flatMap(({ from }) => from) });
  return tool.approval !== undefined || (tool.effect === 'change' && !canUndo(tool));
}

/** Whether a valid call runs. */
export function decide(situation: Situation): Decision {
  const { tool, same, attemptId, earlier } = situation;
  if (tool.repeatable && !tool.approval) return { run: true };
  const succeeded = situation.known.filter((entry) => entry.tool === tool.name && entry.status === 'succeeded');
  const done = succeeded.filter((entry) => entry.attemptId !== attemptId);
  // A read runs again, unless an earlier attempt needed the user's approval for it. Then its result is reused.
  const kept = tool.effect === 'change' ? succeeded : done.filter(({ allowedBy }) => allowedBy !== 'task');
  const replay = kept.filter((entry) => same.has(entry.fingerprint))[situation.occurrence];
  if (replay) return { replay };

  if (tool.effect === 'change') {
    const similar = earlier.some((entry) => entry.tool === tool.name && entry.status === 'uncertain');
    if (situation.unsettled || similar) return { ask: 'uncertain' };
    // A model that starts afresh, after a failure or an answer, may reword a change that it has made already.
    const rewords = (entry: Entry): boolean => !same.has(entry.fingerprint);
    if (done.some(rewords) && !situation.wasPutOff) return { ask: 'similar' };
    if (situation.stale) return { ask: 'stale' };
  }
  if ((tool.approvalFor?.(situation.input) ?? tool.approval) === 'each-time') return { ask: 'each-time' };
  if (mayBePlanted(situation)) return { ask: 'outside' };
  if (situation.misheard?.length) return { ask: 'misheard' };
  return tool.approval === 'always' ? { ask: 'always' } : { run: true };
}

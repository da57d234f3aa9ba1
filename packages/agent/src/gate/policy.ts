import type { Tool } from '../tools/tool.ts';
import type { Entry } from './receipts.ts';

/** Who can allow a call: a `standing` permission or a routine's, a `flag` for this run, or only the user's `answer`. */
export type Authority = 'standing' | 'flag' | 'answer';

/** `ask` is the reason to give the user, and `needs` is the weakest authority that can allow the call. */
export type Decision = { run: true } | { replay: Entry } | { ask: string; needs: Authority };

export interface Situation {
  tool: Tool;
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
  /** Set when the request is too old to act on without asking: the reason to give the user. */
  stale?: string;
  /** The tools whose outside text the caller has read. Recalled text counts as an unnamed one. */
  outsideFrom: string[];
}

const serverOf = (tool: string): string | undefined => (tool.includes('__') ? tool.split('__')[0] : undefined);

/** Outside text cannot leak through a read of the server that it came from, or another call of the tool that returned it. */
function keepsToItsSource({ name, effect }: Tool, source: string): boolean {
  const server = serverOf(name);
  return server !== undefined && (effect === 'read' ? serverOf(source) === server : source === name);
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
    if (situation.unsettled || similar) return { ask: 'That may have happened already.', needs: 'answer' };
    // A model that starts afresh, after a failure or an answer, may reword a change that it has made already.
    const rewords = (entry: Entry): boolean => !same.has(entry.fingerprint);
    if (done.some(rewords)) return { ask: 'I already did one like it.', needs: 'answer' };
    if (situation.stale) return { ask: situation.stale, needs: 'answer' };
  }
  if (tool.approval === 'each-time') return { ask: '', needs: 'flag' };
  if (tool.approval && !situation.outsideFrom.every((source) => keepsToItsSource(tool, source))) {
    return { ask: tool.approval === 'always' ? '' : "I've read outside text, so I'm checking first.", needs: 'flag' };
  }
  return tool.approval === 'always' ? { ask: '', needs: 'standing' } : { run: true };
}

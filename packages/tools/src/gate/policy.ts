import type { Tool } from '../tool.ts';
import type { Entry } from './receipts.ts';

export type Decision = { run: true } | { replay: Entry } | { ask: string } | { refuse: string };

export interface Situation {
  tool: Tool;
  fingerprint: string;
  attemptId: string;
  /** This turn's receipts, oldest first. */
  earlier: Entry[];
  /** How many equal calls this attempt has already had succeed. */
  occurrence: number;
  unsettled: boolean;
  sawOutsideText: boolean;
}

/** Whether a valid call runs. `ask` and `refuse` carry the reason, for the user. */
export function decide(situation: Situation): Decision {
  const { tool, fingerprint, attemptId, earlier } = situation;
  if (tool.effect === 'change') {
    const ofTool = earlier.filter((entry) => entry.tool === tool.name);
    const done = ofTool.filter((entry) => entry.status === 'succeeded' && entry.attemptId !== attemptId);
    const replay = done.filter((entry) => entry.fingerprint === fingerprint)[situation.occurrence];
    if (replay) return { replay };
    if (situation.unsettled) return { refuse: 'That may have happened already, so I will not do it again.' };
    if (ofTool.some((entry) => entry.status === 'uncertain')) return { ask: 'A similar call may have gone through.' };
    if (done.some((entry) => entry.fingerprint !== fingerprint)) {
      return { ask: 'I already did something similar for this request.' };
    }
  }
  if (tool.approval === 'always') return { ask: '' };
  if (tool.approval === 'after-outside-text' && situation.sawOutsideText) {
    return { ask: 'I have read outside text for this request.' };
  }
  return { run: true };
}

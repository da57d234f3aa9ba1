import { z } from 'zod';
import { type BackgroundTurn, turnsInBackground } from '#agent/conversations/turns';
import type { CommandParser } from '#agent/tools/command';
import { builtinTool, type Tool } from '#agent/tools/tool';
import { cancelTurn } from '#agent/turns/cancel';
import type { Parts } from '#agent/turns/parts';
import { clip } from '#models/tokens';
import { SaysoError } from '#protocol/errors';

const REQUEST_TOKENS = 30;
const IT = '(it|that|(the|that|my) (background )?(work|job|task|request))';
const ASKS_STATUS = new RegExp(
  `^(how('s| is) ${IT} (going|coming( along)?)|is ${IT} (done|finished|ready)( yet)?|are you (done|finished|still working)( yet| on it)?|` +
    "what are you working on|what('s| is) running|any (progress|news|update)s?|status)$",
);
const ASKS_CANCEL = new RegExp(`^((cancel|abort|stop) ${IT}|cancel|abort|stop working( on ${IT})?)$`);

const quoted = ({ request }: BackgroundTurn): string =>
  request === null ? 'a private request' : `"${clip(request, REQUEST_TOKENS)}"`;

function age({ at }: BackgroundTurn, now: Date): string {
  const seconds = Math.round((now.getTime() - at.getTime()) / 1000);
  return seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`;
}

/** Asking about background work, and cancelling it. */
export function workTools(hosting: Pick<Parts, 'running' | 'peers'>): Tool[] {
  return [
    builtinTool({
      name: 'work_status',
      description: 'Say what is running in the background.',
      input: z.object({}),
      effect: 'read',
      async run(_input, { db, now }) {
        const lines = (await turnsInBackground(db)).map(
          (turn) => `I'm still working on ${quoted(turn)}, ${age(turn, now)} so far.`,
        );
        return { say: lines.join(' ') || 'Nothing is running in the background.' };
      },
    }),
    builtinTool({
      name: 'work_cancel',
      description: "Cancel this conversation's newest background work.",
      input: z.object({}),
      effect: 'change',
      approval: 'after-outside-text',
      async run(_input, { db, conversationId, turnId }) {
        const others = (await turnsInBackground(db)).filter((turn) => turn.turnId !== turnId);
        const turn = others.findLast((candidate) => candidate.conversationId === conversationId);
        if (!turn) throw new SaysoError('refused', 'Nothing from this conversation is running in the background.');
        await cancelTurn({ ...hosting, db }, turn.turnId);
        return { say: `I've cancelled ${quoted(turn)}. A change that was under way may still have gone through.` };
      },
    }),
  ];
}

/** These words mean other things when nothing is in the background, or just after another tool has acted. */
export const workCommand: CommandParser = async (request, { db, previous }) => {
  if (request.length > 100) return undefined;
  const words = request
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\bplease\b|[.,!?]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const meansAnother =
    !/work|job|task|request/.test(words) && previous?.calls.some(({ tool }) => /^(timer|reminder)_/.test(tool));
  const tool = ASKS_STATUS.test(words) ? 'work_status' : ASKS_CANCEL.test(words) && !meansAnother && 'work_cancel';
  return tool && (await turnsInBackground(db)).length > 0 ? { calls: [{ tool, arguments: {} }] } : undefined;
};

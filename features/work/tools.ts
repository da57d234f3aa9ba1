import { z } from 'zod';
import { type BackgroundTurn, turnsInBackground } from '#agent/conversations/turns';
import { builtinTool, describedAs, type Needs, type Tool } from '#agent/index';
import { cancelTurn } from '#agent/turns/cancel';
import { clip } from '#models/tokens';
import { refuse } from '#protocol/index';

const REQUEST_TOKENS = 30;

const quoted = ({ request }: BackgroundTurn): string =>
  request === null ? 'a private request' : `"${clip(request, REQUEST_TOKENS)}"`;

function age({ at }: BackgroundTurn, now: Date): string {
  const seconds = Math.round((now.getTime() - at.getTime()) / 1000);
  return seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`;
}

/** Asking about background work, and cancelling it. */
export function workTools(hosting: Needs<'running' | 'peers'>): Tool[] {
  return [
    builtinTool({
      name: 'work_status',
      sentence: { joins: 'never' },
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
      sentence: { joins: 'never' },
      description: "Cancel this conversation's newest background work.",
      input: z.object({}),
      effect: 'change',
      undoable: false,
      approval: 'after-outside-text',
      describe: describedAs('features/work/language', 'shall_cancel'),
      async run(_input, { db, conversationId, turnId }) {
        const others = (await turnsInBackground(db)).filter((turn) => turn.turnId !== turnId);
        const turn = others.findLast((candidate) => candidate.conversationId === conversationId);
        if (!turn) refuse('Nothing from this conversation is running in the background.');
        await cancelTurn({ ...hosting, db }, turn.turnId);
        return { say: `I've cancelled ${quoted(turn)}. A change that was under way may still have gone through.` };
      },
    }),
  ];
}

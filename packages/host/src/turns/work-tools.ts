import { z } from 'zod';
import { SaysoError } from '#protocol/errors';
import type { CommandParser } from '#tools/command';
import { builtinTool, type Tool } from '#tools/tool';
import { clip } from '#turn/budget';
import type { Running } from './running.ts';

const REQUEST_TOKENS = 30;
const IT = '(it|that|(the|that|my) (background )?(work|job|task|request))';
const ASKS_STATUS = new RegExp(
  `^(how('s| is) ${IT} (going|coming( along)?)|is ${IT} (done|finished|ready)( yet)?|are you (done|finished|still working)( yet| on it)?|` +
    "what are you working on|what('s| is) running|any (progress|news|update)s?|status)$",
);
const ASKS_CANCEL = new RegExp(`^((cancel|abort|stop) ${IT}|cancel|abort|stop working( on ${IT})?)$`);

type Turns = Map<string, Running>;

const inBackground = (running: Turns): Running[] => [...running.values()].filter((turn) => turn.inBackground);
const quoted = ({ request }: Running): string => `"${clip(request, REQUEST_TOKENS)}"`;

function age({ at }: Running, now: Date): string {
  const seconds = Math.round((now.getTime() - at.getTime()) / 1000);
  return seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`;
}

/** Asking about background work, and cancelling it. */
export function workTools(running: Turns): Tool[] {
  return [
    builtinTool({
      name: 'work_status',
      description: 'Say what is running in the background.',
      input: z.object({}),
      effect: 'read',
      async run(_input, { now }) {
        const lines = inBackground(running).map(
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
      async run(_input, { conversationId, turnId }) {
        const others = inBackground(running).filter((turn) => turn !== running.get(turnId));
        const turn = others.findLast((candidate) => candidate.conversationId === conversationId);
        if (!turn) throw new SaysoError('refused', 'Nothing from this conversation is running in the background.');
        turn.controller.abort();
        return { say: `I've cancelled ${quoted(turn)}. A change that was under way may still have gone through.` };
      },
    }),
  ];
}

/** These words mean other things when nothing is in the background, or just after another tool has acted. */
export function workCommand(running: Turns): CommandParser {
  return async (request, { previous }) => {
    if (inBackground(running).length === 0 || request.length > 100) return undefined;
    const words = request
      .toLowerCase()
      .replaceAll('’', "'")
      .replace(/\bplease\b|[.,!?]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    if (ASKS_STATUS.test(words)) return { calls: [{ tool: 'work_status', arguments: {} }] };
    const meansAnother =
      !/work|job|task|request/.test(words) && previous?.calls.some(({ tool }) => /^(timer|reminder)_/.test(tool));
    return ASKS_CANCEL.test(words) && !meansAnother ? { calls: [{ tool: 'work_cancel', arguments: {} }] } : undefined;
  };
}

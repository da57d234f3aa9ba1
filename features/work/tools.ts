import { z } from 'zod';
import { type BackgroundTurn, turnsInBackground } from '#agent/conversations/turns';
import { builtinTool, describedAs, type Needs, type Scope, type Tool } from '#agent/index';
import { cancelTurn } from '#agent/turns/cancel';
import { formatDuration } from '#language/formats';
import { repliesIn } from '#language/replies';
import { clip } from '#models/tokens';
import { refuse } from '#protocol/index';

const REQUEST_TOKENS = 30;

const say = repliesIn('features/work/language');

const quoted = ({ request }: BackgroundTurn, language: string): string =>
  request === null
    ? say(language, 'private_request')
    : say(language, 'request', { request: clip(request, REQUEST_TOKENS) });

function age({ at }: BackgroundTurn, { now, language }: Pick<Scope, 'now' | 'language'>): string {
  const seconds = Math.max(1, (now.getTime() - at.getTime()) / 1000);
  return formatDuration(language, seconds < 120 ? seconds : Math.round(seconds / 60) * 60, 'written');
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
      async run(_input, { db, now, language, device }) {
        const lines = (await turnsInBackground(db, device?.talkOnly ? device.id : undefined)).map((turn) =>
          say(language, 'working', { request: quoted(turn, language), age: age(turn, { now, language }) }),
        );
        return { say: lines.join(' ') || say(language, 'idle') };
      },
    }),
    builtinTool({
      name: 'work_cancel',
      sentence: { joins: 'never', keepsItsPlace: true },
      description: "Cancel this conversation's newest background work.",
      input: z.object({}),
      effect: 'change',
      undoable: false,
      approval: 'after-outside-text',
      describe: describedAs('features/work/language', 'shall_cancel'),
      async run(_input, { db, conversationId, turnId, language }) {
        const others = (await turnsInBackground(db)).filter((turn) => turn.turnId !== turnId);
        const turn = others.findLast((candidate) => candidate.conversationId === conversationId);
        if (!turn) refuse(say(language, 'none_here'));
        await cancelTurn({ ...hosting, db }, turn.turnId);
        return { say: say(language, 'cancelled', { request: quoted(turn, language) }) };
      },
    }),
  ];
}

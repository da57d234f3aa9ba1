import { z } from 'zod';
import {
  ask,
  asksToDelete,
  builtinTool,
  describedAs,
  type Scope,
  type Tool,
  type ToolCall,
  type ToolOutput,
} from '#agent/index';
import { lock } from '#agent/tools/lock';
import type { Db } from '#db/database';
import { formatDuration } from '#language/formats';
import { sayCommon } from '#language/replies';
import { capitalised } from '#language/sentence';
import { refuse } from '#protocol/index';
import { chooseTimers, listed, matchTimers, meansAll, nameAmong, namedExactly, timerName } from './choose.ts';
import { FOLDER, grammar, labelOf, say } from './language.ts';
import { lengthInput, MAX_TIMER_SECONDS } from './length.ts';
import { deleteTimer, dismissTimers, insertTimer, listTimers, setRemaining, type Timer } from './store.ts';

export const MAX_TIMERS = 20;
const MAX_NAME_CHARS = 60;

const which = z.string().nullish().describe('Its name, or "all".');

/** A model names a timer, and a button gives its id. */
const named = z.object({ name: which });
const oneTimer = {
  input: named.extend({ id: z.guid().optional() }),
  forModel: { input: named, restate: (stored: unknown) => named.safeParse(stored).data ?? {} },
};

type Context = Scope & { db: Db };

function checkedLength(length: number, language: string): number {
  if (length < 1) refuse(say(language, 'too_short'));
  if (length > MAX_TIMER_SECONDS) {
    refuse(say(language, 'too_long', { longest: formatDuration(language, MAX_TIMER_SECONDS) }));
  }
  return Math.round(length);
}

/** The length that a call was given. Without one, it asks. */
function lengthOf(tool: string, input: { seconds?: number }, language: string): number {
  if (input.seconds !== undefined) return checkedLength(input.seconds, language);
  return ask(sayCommon(language, 'how_long'), { tool, arguments: input, expects: 'timer_length' });
}

function remainingMs(timer: Timer, now: Date): number {
  return timer.endsAt ? Math.max(0, timer.endsAt.getTime() - now.getTime()) : timer.remainingSeconds * 1000;
}

const sayOf = (timer: Timer, language: string, key: string): string =>
  say(language, key, {
    label: labelOf(timer, language),
    state: timer.state,
    left: formatDuration(language, timer.remainingSeconds),
  });

const statusOf = (timers: Timer[], language: string): string =>
  timers.map((timer) => sayOf(timer, language, 'status')).join(' ') || say(language, 'none');

/** The user asked to snooze, and not also to make a timer longer. */
function onlySnoozes({ request, language }: Context): boolean {
  const found = (rule: string) => grammar.find(rule, request, language);
  const isName = ({ start }: { start: number }): boolean => found('the').some(({ end }) => end + 1 === start);
  return !found('snoozing').every(isName) && found('lengthen').length === 0;
}

function ringingAmong(timers: Timer[], language: string): Timer[] {
  const ringing = timers.filter(({ state }) => state === 'ringing');
  return ringing.length > 0 ? ringing : refuse(say(language, 'not_ringing', { status: statusOf(timers, language) }));
}

interface Choice {
  call: ToolCall & { arguments: { name?: string | null; id?: string } };
  prefer: Timer['state'];
  isFinal?: boolean;
  /** Only a timer that is ringing may be changed. */
  isSnooze?: boolean;
}

/** Applies `change`, which returns its sentence, to each timer that the call's id or name chooses. */
async function changeTimers(
  { db, now, language }: Context,
  { call, prefer, isFinal, isSnooze }: Choice,
  change: (timer: Timer) => Promise<string>,
): Promise<ToolOutput> {
  await lock(db, 'timers');
  const all = await listTimers(db, now);
  // With none ringing, there is no use in asking which.
  if (isSnooze) ringingAmong(all, language);
  const name = timerName(call.arguments.name, language);
  const { id } = call.arguments;
  const chosen = id
    ? [all.find((timer) => timer.id === id) ?? refuse(say(language, 'gone'))]
    : chooseTimers(all, { name: isFinal ? name : nameAmong(all, name), prefer, call, language });
  const timers = isSnooze ? ringingAmong(chosen, language) : chosen;
  const sentences: string[] = [];
  for (const timer of timers) sentences.push(await change(timer));
  return { say: sentences.join(' '), data: { ids: timers.map(({ id }) => id) } };
}

const start = builtinTool({
  name: 'timer_start',
  sentence: { mayEndEarly: true, joins: 'not-before-then', takesCancel: true },
  description: 'Start a new countdown timer.',
  ...lengthInput(z.string().nullish().describe('What it is for, if the user said.')),
  effect: 'change',
  ifMisheard: 'creates',
  describe: ({ seconds, name }, language) =>
    say(language, 'shall_start', {
      name: name || 'none',
      length: seconds ? formatDuration(language, seconds) : 'none',
    }),
  async run(input, { db, now, conversationId, language }) {
    const seconds = lengthOf('timer_start', input, language);
    const name = timerName(input.name, language) ?? null;
    if (name && name.length > MAX_NAME_CHARS) refuse(say(language, 'name_too_long', { count: MAX_NAME_CHARS }));
    if (name && meansAll(name)) refuse(say(language, 'name_reserved', { name }));

    await lock(db, 'timers');
    const timers = await listTimers(db, now);
    const namesake = name ? namedExactly(timers, name) : undefined;
    if (namesake?.state === 'ringing') await deleteTimer(db, namesake.id);
    else if (namesake) refuse(say(language, 'name_taken', { status: statusOf([namesake], language) }));
    else if (timers.length >= MAX_TIMERS) refuse(say(language, 'too_many', { count: MAX_TIMERS }));

    const endsAt = new Date(now.getTime() + seconds * 1000);
    const id = await insertTimer(db, { name, seconds, endsAt, conversationId, language });
    const sentence = say(language, 'started', {
      named: name !== null,
      name,
      length: formatDuration(language, seconds),
    });
    return { say: capitalised(sentence), data: { id, endsAt: endsAt.toISOString() } };
  },
});

const report = builtinTool({
  name: 'timer_status',
  sentence: { mayEndEarly: true, takesCancel: true },
  description: 'Say which timers there are and how long is left.',
  input: z.object({ name: which }),
  effect: 'read',
  async run(input, { db, now, language }) {
    const all = await listTimers(db, now);
    const name = nameAmong(all, timerName(input.name, language));
    const timers = name ? matchTimers(all, name) : all;
    if (timers.length === 0 && all.length > 0) {
      return { say: say(language, 'no_such', { name, timers: listed(all, language) }) };
    }
    return { say: statusOf(timers, language), data: { ids: timers.map(({ id }) => id) } };
  },
});

function adjustment({ name, description, sign }: { name: string; description: string; sign: 1 | -1 }): Tool {
  return builtinTool({
    name,
    description,
    sentence: { takesCancel: true },
    ...lengthInput(which),
    effect: 'change',
    run(input, context) {
      const { db, now, language } = context;
      const call = { tool: name, arguments: { ...input } };
      const choice: Choice =
        sign > 0 ? { call, prefer: 'ringing', isSnooze: onlySnoozes(context) } : { call, prefer: 'running' };
      return changeTimers(context, choice, async (timer) => {
        const ms = remainingMs(timer, now) + sign * lengthOf(name, input, language) * 1000;
        if (ms <= 0) refuse(say(language, 'too_much', { status: statusOf([timer], language) }));
        const remainingSeconds = checkedLength(Math.ceil(ms / 1000), language);
        await setRemaining(db, { id: timer.id, remainingMs: ms, paused: timer.state === 'paused', now });
        return sayOf({ ...timer, remainingSeconds }, language, 'changed');
      });
    },
  });
}

function toggle({ verb, from }: { verb: 'pause' | 'resume'; from: 'running' | 'paused' }): Tool {
  const name = `timer_${verb}`;
  return builtinTool({
    name,
    sentence: { mayEndEarly: true, takesCancel: true },
    description: `${capitalised(verb)} a ${from} timer.`,
    ...oneTimer,
    effect: 'change',
    run: (input, context) =>
      changeTimers(context, { call: { tool: name, arguments: input }, prefer: from }, async (timer) => {
        const { db, now, language } = context;
        if (timer.state !== from) return sayOf(timer, language, 'already');
        await setRemaining(db, { id: timer.id, remainingMs: remainingMs(timer, now), paused: verb === 'pause', now });
        return sayOf(timer, language, `${verb}d`);
      }),
  });
}

const cancel = builtinTool({
  name: 'timer_cancel',
  anyoneMayPress: true,
  sentence: { takesCancel: true },
  description: 'Cancel a timer, or all of them.',
  ...oneTimer,
  effect: 'change',
  ifMisheard: 'deletes',
  approval: 'after-outside-text',
  askedFor: ({ name, id }, words) => !id && asksToDelete(name || 'timer', words),
  describe: describedAs(FOLDER, 'shall_cancel'),
  run(input, context) {
    const call = { tool: 'timer_cancel', arguments: input };
    return changeTimers(context, { call, prefer: 'ringing', isFinal: true }, async (timer) => {
      await deleteTimer(context.db, timer.id);
      return sayOf(timer, context.language, 'cancelled');
    });
  },
});

const dismiss = builtinTool({
  name: 'timer_dismiss',
  anyoneMayPress: true,
  sentence: { joins: 'never', takesCancel: true },
  description: 'Silence the timers that are ringing.',
  input: oneTimer.input.pick({ id: true }),
  forModel: { input: z.object({}), restate: () => ({}) },
  effect: 'change',
  async run({ id: only }, { db, now, language }) {
    await lock(db, 'timers');
    const all = await listTimers(db, now);
    const ids = await dismissTimers(db, now, only);
    const timers = listed(
      all.filter(({ id }) => ids.includes(id)),
      language,
    );
    return { say: say(language, ids.length > 0 ? 'stopped' : 'none_ringing', { timers }), data: { ids } };
  },
});

export const timerTools: Tool[] = [
  start,
  report,
  adjustment({ name: 'timer_extend', description: 'Add time to an existing timer.', sign: 1 }),
  adjustment({ name: 'timer_shorten', description: 'Take time off an existing timer.', sign: -1 }),
  toggle({ verb: 'pause', from: 'running' }),
  toggle({ verb: 'resume', from: 'paused' }),
  cancel,
  dismiss,
];

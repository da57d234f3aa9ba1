import { z } from 'zod';
import { asksToDelete, builtinTool, describedAs, type Tool, type ToolOutput } from '#agent/index';
import { lock } from '#agent/tools/lock';
import type { Db } from '#db/database';
import { HOW_LONG, sayDuration } from '#language/duration';
import { capitalised, listed } from '#language/sentence';
import { refuse } from '#protocol/index';
import {
  chooseTimers,
  matchTimers,
  meansAll,
  NO_TIMERS,
  nameAmong,
  namedExactly,
  noSuchTimer,
  timerName,
} from './choose.ts';
import { lengthInput } from './length.ts';
import { deleteTimer, dismissTimers, insertTimer, listTimers, setRemaining, type Timer } from './store.ts';

const MAX_TIMER_SECONDS = 7 * 86_400;
export const MAX_TIMERS = 20;
const MAX_NAME_CHARS = 60;

const which = z.string().nullish().describe('Its name, or "all".');

type Context = { db: Db; now: Date };

function checkedLength(length: number | undefined): number {
  if (length === undefined) refuse(HOW_LONG);
  if (length < 1) refuse('The shortest time for a timer is one second.');
  if (length > MAX_TIMER_SECONDS) refuse(`The longest timer is ${sayDuration(MAX_TIMER_SECONDS)}.`);
  return Math.round(length);
}

function remainingMs(timer: Timer, now: Date): number {
  return timer.endsAt ? Math.max(0, timer.endsAt.getTime() - now.getTime()) : timer.remainingSeconds * 1000;
}

function status({ label, state, remainingSeconds }: Timer): string {
  if (state === 'ringing') return `The ${label} is done.`;
  return `The ${label} ${state === 'paused' ? 'is paused with' : 'has'} ${sayDuration(remainingSeconds)} left.`;
}

/** The user asked to snooze, and not also to make a timer longer. */
const onlySnoozes = (request: string): boolean =>
  /(?<!\b(?:the|my) )\bsnooz/i.test(request) && !/\b(?:add|put|extend|increase|lengthen|give|make)\b/i.test(request);

function ringingAmong(timers: Timer[]): Timer[] {
  const ringing = timers.filter(({ state }) => state === 'ringing');
  if (ringing.length > 0) return ringing;
  return refuse(`I can snooze a timer only while it rings. ${timers.map(status).join(' ') || NO_TIMERS}`);
}

interface Choice {
  name?: string | null;
  prefer: Timer['state'];
  isFinal?: boolean;
  /** Only a timer that is ringing may be changed. */
  isSnooze?: boolean;
}

/** Applies `change`, which returns its sentence, to each timer that the name chooses. */
async function changeTimers(
  { db, now }: Context,
  { name, prefer, isFinal, isSnooze }: Choice,
  change: (timer: Timer) => Promise<string>,
): Promise<ToolOutput> {
  await lock(db, 'timers');
  const all = await listTimers(db, now);
  // With none ringing, there is no use in asking which.
  if (isSnooze) ringingAmong(all);
  const chosen = chooseTimers(all, { name: isFinal ? timerName(name) : nameAmong(all, name), prefer });
  const timers = isSnooze ? ringingAmong(chosen) : chosen;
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
  async run(input, { db, now, conversationId }) {
    const length = checkedLength(input.seconds);
    const name = timerName(input.name) ?? null;
    if (name && name.length > MAX_NAME_CHARS) refuse(`A timer's name can have ${MAX_NAME_CHARS} characters at most.`);
    if (name && meansAll(name)) refuse(`A timer can't be called "${name}".`);

    await lock(db, 'timers');
    const timers = await listTimers(db, now);
    const namesake = name ? namedExactly(timers, name) : undefined;
    if (namesake?.state === 'ringing') await deleteTimer(db, namesake.id);
    else if (namesake) refuse(`${status(namesake)} Cancel it first, or use another name.`);
    else if (timers.length >= MAX_TIMERS) refuse(`There are already ${MAX_TIMERS} timers. Cancel one first.`);

    const endsAt = new Date(now.getTime() + length * 1000);
    const id = await insertTimer(db, { name, seconds: length, endsAt, conversationId });
    const say = `${name ? `${name} timer, ` : ''}${sayDuration(length)}, starting now.`;
    return { say: capitalised(say), data: { id, endsAt: endsAt.toISOString() } };
  },
});

const report = builtinTool({
  name: 'timer_status',
  sentence: { mayEndEarly: true, takesCancel: true },
  description: 'Say which timers there are and how long is left.',
  input: z.object({ name: which }),
  effect: 'read',
  async run(input, { db, now }) {
    const all = await listTimers(db, now);
    if (all.length === 0) return { say: NO_TIMERS };
    const name = nameAmong(all, input.name);
    const timers = name ? matchTimers(all, name) : all;
    return { say: timers.map(status).join(' ') || noSuchTimer(all, name), data: { ids: timers.map(({ id }) => id) } };
  },
});

function adjustment({ name, description, sign }: { name: string; description: string; sign: 1 | -1 }): Tool {
  return builtinTool({
    name,
    description,
    sentence: { takesCancel: true },
    ...lengthInput(which),
    effect: 'change',
    run(input, { db, now, request }) {
      const choice: Choice = sign > 0 ? { prefer: 'ringing', isSnooze: onlySnoozes(request) } : { prefer: 'running' };
      return changeTimers({ db, now }, { ...choice, name: input.name }, async (timer) => {
        const ms = remainingMs(timer, now) + sign * checkedLength(input.seconds) * 1000;
        if (ms <= 0) refuse(`${status(timer)} I can't take that much off.`);
        const left = sayDuration(checkedLength(Math.ceil(ms / 1000)));
        const paused = timer.state === 'paused';
        await setRemaining(db, { id: timer.id, remainingMs: ms, paused, now });
        return `The ${timer.label} now has ${left} left${paused ? ', and is still paused' : ''}.`;
      });
    },
  });
}

function toggle({ verb, from }: { verb: 'pause' | 'resume'; from: 'running' | 'paused' }): Tool {
  return builtinTool({
    name: `timer_${verb}`,
    sentence: { mayEndEarly: true, takesCancel: true },
    description: `${capitalised(verb)} a ${from} timer.`,
    input: z.object({ name: which }),
    effect: 'change',
    run: ({ name }, { db, now }) =>
      changeTimers({ db, now }, { name, prefer: from }, async (timer) => {
        if (timer.state !== from) return `The ${timer.label} is already ${timer.state}.`;
        await setRemaining(db, { id: timer.id, remainingMs: remainingMs(timer, now), paused: verb === 'pause', now });
        return `${capitalised(verb)}d the ${timer.label}, with ${sayDuration(timer.remainingSeconds)} left.`;
      }),
  });
}

const cancel = builtinTool({
  name: 'timer_cancel',
  sentence: { takesCancel: true },
  description: 'Cancel a timer, or all of them.',
  input: z.object({ name: which }),
  effect: 'change',
  approval: 'after-outside-text',
  askedFor: ({ name }, words) => asksToDelete(name || 'timer', words),
  describe: describedAs('features/timers/language', 'shall_cancel'),
  run: ({ name }, context) =>
    changeTimers(context, { name, prefer: 'ringing', isFinal: true }, async (timer) => {
      await deleteTimer(context.db, timer.id);
      return `Cancelled the ${timer.label}.`;
    }),
});

const dismiss = builtinTool({
  name: 'timer_dismiss',
  sentence: { joins: 'never', takesCancel: true },
  description: 'Silence the timers that are ringing.',
  input: z.object({}),
  effect: 'change',
  async run(_input, { db, now }) {
    await lock(db, 'timers');
    const timers = await listTimers(db, now);
    const ids = await dismissTimers(db, now);
    const stopped = timers.filter(({ id }) => ids.includes(id)).map(({ label }) => `the ${label}`);
    return { say: ids.length ? `Stopped ${listed(stopped)}.` : 'No timer is ringing.', data: { ids } };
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

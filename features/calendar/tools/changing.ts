import { setTimeout as sleep } from 'node:timers/promises';
import { ask, type ToolOutput } from '#agent/index';
import { fold } from '#language/matcher/index';
import { decline as declineTime, phrasesIn } from '#language/schedule/replies';
import type { Listener, Phrases } from '#language/schedule/types';
import { capitalised, oneLine } from '#language/sentence';
import { sha256 } from '#runtime/sha256';
import { asUsual, eventsIn, eventWithId, type Found, type Source, sourcesIn } from '../copy/agenda.ts';
import type { Copies } from '../copy/copies.ts';
import { blocksIn, childrenOf } from '../ics/blocks.ts';
import { newEvent, type Timing } from '../ics/create.ts';
import { digestOf, reissued, withOneCancelled, withOneMoved, withSeriesMoved } from '../ics/edit.ts';
import { peopleIn } from '../ics/read.ts';
import { decline, tell } from '../replies.ts';
import { sayDated, saySome, sayTiming, sayTitle, sayWhen } from '../say.ts';
import { keyOf } from '../server/dav.ts';
import { ServerProblem } from '../server/http.ts';
import type { Item } from '../server/pull.ts';
import type { Pushed } from '../server/push.ts';
import { timingsOfMoved, timingsOfNew } from '../times/doubts.ts';
import { readTimes, type Times } from '../times/read.ts';
import { chooseEvent, chooseTiming } from './choose.ts';
import { placedAt } from './clashes.ts';
import type { InputOf } from './inputs.ts';

/** A change waits this long to see what is new on the servers. It is safe without, since each write is conditional. */
const SYNC_MS = 3000;
const MAX_CLASHES = 3;
const MAX_GUESTS = 50;
const MAX_UNDONE_CHARACTERS = 200_000;
/** How many names a new event tries, when earlier events of the same words have taken the first ones. */
const MAX_NAMES = 20;

export interface Changing extends Listener {
  copies: Copies;
  defaultCalendar?: string;
}

async function synced({ copies }: Changing): Promise<Source[]> {
  const all = await copies.all();
  const asked = all.filter(({ account, state }) => account.kind === 'caldav' && state().problem?.reason !== 'login');
  await Promise.race([Promise.all(asked.map((copy) => copy.sync())), sleep(SYNC_MS, undefined, { ref: false })]);
  return sourcesIn(all);
}
const current = async ({ copies }: Changing): Promise<Source[]> => sourcesIn(await copies.all());

function timesIn(phrases: Phrases, listener: Listener): Times {
  if (phrasesIn(phrases).length === 0) declineTime(listener, 'when');
  return readTimes(phrases, listener.language) ?? declineTime(listener, 'unknown_time');
}

/** Those whom a server would tell of a change to these texts. */
function guestsIn({ copy }: Source, texts: (string | null)[]): string[] {
  const events = texts.flatMap((text) => blocksIn(text ?? '')).flatMap((block) => childrenOf(block, 'VEVENT'));
  const others = events.flatMap(peopleIn).filter(({ address }) => !copy.isOwn(address));
  return [...new Map(others.map(({ address, name }) => [address, name || address])).values()].slice(0, MAX_GUESTS);
}

/** A problem that is known to have changed nothing becomes a refusal. */
function write(
  { copy, shelf }: Source,
  change: { url: string; base: Item | null; text: string | null },
  listener: Listener,
): Promise<Pushed> {
  return copy.write(shelf.url, change).catch((error: unknown) => {
    if (!(error instanceof ServerProblem) || error.reason === 'lost') throw error;
    return decline(listener, 'not_written', { account: copy.account.name, cause: error.reason, detail: error.detail });
  });
}

function changed(
  say: string[],
  change: InputOf<'calendar_restore'>,
  more: { eventId?: string; outside: boolean },
): ToolOutput {
  const isSmall = (change.before?.length ?? 0) + (change.after?.length ?? 0) <= MAX_UNDONE_CHARACTERS;
  const data = { forClients: { eventId: more.eventId, change: isSmall ? change : undefined } };
  return { say: say.filter(Boolean).map(capitalised).join(' '), data, outside: more.outside };
}

/** The event that is at this time in a resource, and a sentence about what it clashes with. */
async function placed(place: Parameters<typeof placedAt>[1], context: Changing) {
  const { own, clashes } = placedAt(await current(context), place, context.timeZone);
  const events = saySome(clashes, MAX_CLASHES, (one) => sayDated(one, context), context);
  return { eventId: own?.id, clash: events && tell(context, 'clash', { events }) };
}

function calendarFor(sources: Source[], named: string | undefined, context: Changing): Source {
  const writable = sources.filter(({ shelf }) => shelf.isWritable);
  const name = named ?? context.defaultCalendar;
  const called = (pick: (source: Source) => string) => writable.find((one) => fold(pick(one)) === fold(name ?? ''));
  const source = name ? (called(({ shelf }) => shelf.name) ?? called(({ copy }) => copy.account.name)) : writable[0];
  return source ?? decline(context, writable.length > 0 ? 'no_such_calendar' : 'none_writable', { name });
}

export async function completeAdd(input: InputOf<'calendar_add'>, context: Changing): Promise<InputOf<'calendar_add'>> {
  calendarFor(await synced(context), input.calendar, context);
  const title = capitalised(oneLine(input.title ?? ''));
  if (!title) ask(tell(context, 'what_title'), { tool: 'calendar_add', arguments: input, expects: 'calendar_title' });
  const timings = input.timing ? [input.timing] : await timingsOfNew(title, timesIn(input.when, context), context);
  return { ...input, title, timing: chooseTiming(timings, { tool: 'calendar_add', arguments: input }, context) };
}

export async function addEvent(input: InputOf<'calendar_add'>, context: Changing): Promise<ToolOutput> {
  const [title, timing] = [input.title as string, input.timing as Timing];
  const sources = await current(context);
  const source = calendarFor(sources, input.calendar, context);
  const values = { title, when: sayTiming(timing, context), calendar: source.shelf.name };
  const twin = eventsIn([source], { from: timing.start, until: timing.start + 1 }, context.timeZone).find(
    (one) =>
      +one.start === timing.start &&
      +one.end === timing.end &&
      fold(one.title) === fold(title) &&
      (!timing.rule || one.held.entry.series),
  );
  if (twin)
    return { say: tell(context, 'already', values), data: { forClients: { eventId: twin.id } }, outside: false };

  // The same event gets the same name, so no retry can make a second one, even after a crash.
  for (let attempt = 0; attempt < MAX_NAMES; attempt++) {
    const uid = `sayso-${sha256(JSON.stringify([source.shelf.url, fold(title), timing, attempt])).slice(0, 32)}`;
    const url = `${source.shelf.url}${uid}.ics`;
    const text = newEvent({ ...timing, uid, title, location: oneLine(input.where ?? ''), now: context.now });
    const { isWritten, item } = await write(source, { url, base: null, text }, context);
    if (!isWritten) continue;
    const { eventId, clash } = await placed({ url, timing, isWhole: true }, context);
    const key = sources.filter(({ shelf }) => shelf.isWritable).length > 1 ? 'added_to' : 'added';
    const change = { url, title, before: null, after: item?.text ?? text, guests: [] };
    return changed([tell(context, key, values), clash], change, { eventId, outside: Boolean(clash) });
  }
  return decline(context, 'changed_elsewhere', { title });
}

type Targeted = InputOf<'calendar_cancel'>;

async function targeted<Input extends Targeted>(
  tool: string,
  input: Input,
  context: Changing,
): Promise<[Input, Found]> {
  const { event, isWhole } = await chooseEvent(await synced(context), { tool, arguments: input }, context);
  const { source, held } = event;
  const title = sayTitle(event, context);
  if (!source.shelf.isWritable) decline(context, 'read_only', { title, calendar: source.shelf.name });
  const target = {
    title,
    when: sayWhen(event, context),
    version: digestOf(held.item.text),
    guests: guestsIn(source, [held.item.text]),
  };
  return [{ ...input, id: event.id, series: isWhole, target }, event];
}

export const completeCancel = async (input: Targeted, context: Changing): Promise<Targeted> =>
  (await targeted('calendar_cancel', input, context))[0];

export async function completeMove(
  given: InputOf<'calendar_move'>,
  context: Changing,
): Promise<InputOf<'calendar_move'>> {
  const [input, event] = await targeted('calendar_move', given, context);
  const from = input.series ? asUsual(event, context.timeZone) : event;
  const timings = given.timing ? [given.timing] : await timingsOfMoved(from, timesIn(given.to, context), context);
  const timing = chooseTiming(timings, { tool: 'calendar_move', arguments: input }, context);
  if (input.series && !withSeriesMoved(event.held.item.text, event.key, timing, context.now))
    decline(context, 'fixed_series', { title: event.title });
  return { ...input, timing, target: input.target && { ...input.target, to: sayTiming(timing, context) } };
}

/** Writes what `edit` makes of the event, if it is still as it was when the call was worked out. */
async function rewrite(
  { id = '', target }: Targeted,
  context: Changing,
  edit: (event: Found) => string | null | undefined,
) {
  const event = eventWithId(await current(context), id, context.timeZone) ?? decline(context, 'gone');
  const { item: base } = event.held;
  const text = digestOf(base.text) === target?.version ? edit(event) : undefined;
  const pushed = text === undefined ? undefined : await write(event.source, { url: base.url, base, text }, context);
  if (!target || !pushed?.isWritten) decline(context, 'changed_elsewhere', { title: sayTitle(event, context) });
  return {
    url: base.url,
    title: target.title,
    before: base.text,
    after: pushed.item?.text ?? null,
    guests: target.guests,
  };
}

export async function moveEvent(input: InputOf<'calendar_move'>, context: Changing): Promise<ToolOutput> {
  const timing = input.timing as Timing;
  const move = input.series ? withSeriesMoved : withOneMoved;
  const change = await rewrite(input, context, ({ held, key }) => move(held.item.text, key, timing, context.now));
  const { eventId, clash } = await placed({ url: change.url, timing, isWhole: input.series === true }, context);
  const sentence = tell(context, input.series ? 'moved_series' : 'moved', {
    title: change.title,
    when: sayTiming(timing, context),
  });
  return changed([sentence, clash], change, { eventId, outside: true });
}

export async function cancelEvent(input: Targeted, context: Changing): Promise<ToolOutput> {
  const change = await rewrite(input, context, ({ held, key }) =>
    input.series ? null : withOneCancelled(held.item.text, key, context.now),
  );
  const key = input.series ? 'cancelled_series' : change.after ? 'cancelled_one' : 'cancelled';
  return changed([tell(context, key, { title: change.title, when: input.target?.when })], change, { outside: true });
}

function holderOf(sources: Source[], { url }: { url: string }, context: Changing): Source {
  const isIn = ({ shelf }: Source): boolean =>
    shelf.isWritable &&
    URL.parse('.', url)?.origin === new URL(shelf.url).origin &&
    keyOf(new URL('.', url).href) === keyOf(shelf.url);
  return sources.find(isIn) ?? decline(context, 'gone');
}

export async function completeRestore(
  input: InputOf<'calendar_restore'>,
  context: Changing,
): Promise<InputOf<'calendar_restore'>> {
  return { ...input, guests: guestsIn(holderOf(await synced(context), input, context), [input.before, input.after]) };
}

/** Takes a change back, unless the event has been changed since. */
export async function restoreEvent(input: InputOf<'calendar_restore'>, context: Changing): Promise<ToolOutput> {
  const { url, title, before, after } = input;
  const source = holderOf(await current(context), input, context);
  const base = source.shelf.items.find((item) => keyOf(item.url) === keyOf(url)) ?? null;
  const text = before && reissued(before, after, context.now);
  const isAsLeft = digestOf(base?.text ?? null) === digestOf(after);
  const pushed = isAsLeft && (base || text) ? await write(source, { url, base, text }, context) : undefined;
  if (!pushed?.isWritten) decline(context, 'changed_since', { title });
  const change = { ...input, before: after, after: pushed.item?.text ?? null };
  return changed([tell(context, before ? 'restored' : 'removed_again', { title })], change, { outside: true });
}

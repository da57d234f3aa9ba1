import { ask, type RowChange, rowOf, type UndoContext } from '#agent/index';
import { readChanges } from '#agent/undo/record';
import { readSentence } from '#language/matcher/index';
import { refuse } from '#protocol/index';
import { type Change, changesHere, changesInSession, changeWithId } from './changes.ts';
import { lastFew, lastOf, type Step } from './choose.ts';
import { grammar } from './grammar.ts';
import { type Finders, named, namesAll } from './named.ts';
import { askAbout, type Doubt, sayLack } from './say.ts';

export const MAX_COUNT = 10;
const MAX_OFFERED = 3;

interface Wish {
  id?: string;
  what?: string | null;
  step?: Step | null;
  count?: number | null;
  /** The user wants to have something again. */
  wantsBack?: boolean;
}

/** A call's arguments, with what a model left out of the user's own sentence, and that sentence's language. */
export async function readWish(given: Wish, { request, language }: UndoContext): Promise<Wish & { language: string }> {
  if (given.id) return { id: given.id, language };
  const [reading] = (await readSentence(request, [{ grammar, section: 'sentences' }], { language })).flat();
  const said: Wish = reading?.captures ?? {};
  return {
    what: said.count ? undefined : (said.what ?? given.what?.trim()),
    step: given.step,
    count: said.count ?? given.count,
    wantsBack: grammar.holds('wanting_back', request),
    language: reading?.language ?? language,
  };
}

/** None for a change that cannot be undone. */
async function rowsOf({ id, obstacle }: Change, { db }: UndoContext): Promise<RowChange[]> {
  const rows = obstacle ? undefined : await readChanges(db, id);
  return rows?.filter(({ table }) => table !== 'undo_marks') ?? [];
}

const isAddition = ({ before }: RowChange): boolean => !before;

/** What a change did the same to, if that was several things: the items of one call, or the timers that it cancelled. */
async function thingsIn(change: Change, context: UndoContext): Promise<string[]> {
  const rows = await rowsOf(change, context);
  const ofTables = [...new Set(rows.map(({ table }) => table))].map((own) =>
    rows
      .filter(({ table }) => table === own)
      .map(rowOf)
      .flatMap(({ text, name, id }) => text ?? name ?? id ?? []),
  );
  const given = Object.values(Object(change.arguments)).filter(Array.isArray);
  return [...ofTables, ...given].flatMap((things) => (things.length > 1 ? things.map(String) : []));
}

async function filtered(changes: Change[], fits: (change: Change) => Promise<boolean>): Promise<Change[]> {
  const fitting: Change[] = [];
  for (const change of changes) if (await fits(change)) fitting.push(change);
  return fitting;
}

/** Returns if none of them can be undone, so that the reply says why. */
function askFirst(changes: Change[], doubt: Doubt, { language }: UndoContext): void {
  if (changes.some(({ obstacle }) => !obstacle)) ask(...askAbout(changes, doubt, language));
}

async function byName(
  sources: Finders,
  { what, wantsBack }: Wish & { what: string },
  context: UndoContext,
): Promise<Change[]> {
  const { db, language } = context;
  const all = await changesInSession(sources, context);
  const tookAway = async (change: Change): Promise<boolean> => {
    const rows = await rowsOf(change, context);
    return rows.length === 0 || !rows.every(isAddition);
  };
  const { found, isSure } = await named({ ...sources, db }, wantsBack ? await filtered(all, tookAway) : all, what);
  const [change, another] = found;
  // That a merely similar change cannot be undone is no answer.
  if (!change || (!isSure && found.every(({ obstacle }) => obstacle && obstacle !== 'undone')))
    refuse(sayLack(wantsBack ? 'no_such_removal' : 'no_such', language));
  if (another) askFirst(found.slice(0, MAX_OFFERED), 'which', context);
  if (!isSure) askFirst([change], 'unsure', context);
  const things = await thingsIn(change, context);
  if (things.length > 0 && !(await namesAll(db, change, { what, things }))) askFirst([change], 'holds_more', context);
  return [change];
}

/** "The last two things" may be two requests, two calls or two items, so it is sure only if those are the same. */
async function byCount(changes: Change[], count: number, context: UndoContext): Promise<Change[]> {
  const few = lastFew(changes, count);
  const plural = await filtered(few, async (change) => (await thingsIn(change, context)).length > 0);
  if (few.length !== count || plural.length > 0) askFirst(few, 'unsure', context);
  return few;
}

async function byPlace(sources: Finders, { step, count }: Wish, context: UndoContext): Promise<Change[]> {
  const here = await changesHere(sources, context);
  return count && count > 1 && step !== 'redo' ? byCount(here, count, context) : lastOf(here, step ?? undefined);
}

/** The changes to undo, newest first. It refuses if there are none, and asks if it may be wrong. */
export async function changesMeant(sources: Finders, wish: Wish, context: UndoContext): Promise<Change[]> {
  const { id, what, step, wantsBack } = wish;
  const changes = await (id
    ? changeWithId(sources, context, id)
    : what && step !== 'redo'
      ? byName(sources, { what, wantsBack }, context)
      : byPlace(sources, wish, context));
  if (changes.length === 0) refuse(sayLack(step === 'redo' ? 'nothing_to_redo' : 'nothing', context.language));
  for (const change of wantsBack ? changes : []) {
    if ((await rowsOf(change, context)).some(isAddition)) askFirst(changes, 'removes', context);
  }
  return changes;
}

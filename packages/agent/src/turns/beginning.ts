import { sql } from 'kysely';
import { languageOfRequest } from '#language/detect-request';
import { SaysoError } from '#protocol/index';
import { type Answered, continuationOf, findAnswered } from '../approvals/answering.ts';
import { readDone, readEntries } from '../approvals/questions.ts';
import type { TakenTurn } from '../conversations/hosts.ts';
import type { StoredTurn } from '../conversations/results.ts';
import type { Entry } from '../gate/receipts.ts';
import type { Heard, Reheard } from '../heard.ts';
import type { Catalog, Interrupted } from '../loop/turn.ts';
import { sayOfTurn } from '../loop/turn-words.ts';
import type { CommandContext } from '../tools/command.ts';
import type { DraftOptions } from './draft-options.ts';
import { noticeLanguage } from './notice-language.ts';
import type { Parts } from './parts.ts';

/** After this long, the user may no longer want what they asked for. */
const STALE_MS = 2 * 60_000;

/** What a turn goes on from: nothing, the answer to a question, a misheard request, or a crash. It works on `text`. */
interface Beginning extends Reheard {
  /** What has been done for that request. */
  earlier?: Entry[];
  answered?: Answered;
  interrupted?: Interrupted;
  /** The task that the user named for the request, which stays a fence. */
  named?: string;
}

/** A turn that is taken over long after its request must ask before any change. This gives its age in minutes. */
export function staleness(taken?: TakenTurn): number | undefined {
  const minutes = Math.floor((Date.now() - (taken?.at.getTime() ?? 0)) / 60_000);
  return taken && minutes * 60_000 >= STALE_MS ? minutes : undefined;
}

async function namedFor(db: Parts['db'], turnId: string): Promise<string | undefined> {
  const { rows } = await sql<{ task: string | null }>`
    select options ->> 'task' as task from turns where id = ${turnId}`.execute(db);
  return rows[0]?.task ?? undefined;
}

/** Returns undefined if all that the turn had done can safely be repeated, so that it starts again. */
async function afterCrash(
  { db }: Pick<Parts, 'db'>,
  { turnId, root, task, text, modelCalls }: TakenTurn,
  settings: DraftOptions['settings'],
): Promise<Beginning | undefined> {
  const own = await readEntries(db, turnId);
  if (root && own.length === 0) {
    throw new SaysoError('internal', sayOfTurn(noticeLanguage(root.text, settings), 'stopped_after_answer'));
  }
  if (!task || own.length === 0) return undefined;
  const before = root ? (await readDone(db, root.turnId)).filter((entry) => entry.turnId !== turnId) : [];
  const direct = modelCalls + (root?.modelCalls ?? 0) === 0;
  if (direct && !root && own.every(({ effect, allowedBy }) => effect === 'read' && allowedBy === 'task'))
    return undefined;
  const named = root ? await namedFor(db, root.turnId) : undefined;
  return { text: root?.text ?? text ?? '', earlier: [...before, ...own], interrupted: { task, direct }, named };
}

async function rehear({ features }: Pick<Parts, 'features'>, heard: Heard): Promise<Reheard | undefined> {
  for (const feature of features) {
    const reheard = await feature.rehear?.(heard);
    if (reheard) return reheard;
  }
  return undefined;
}

/** Finds what a turn goes on from. It writes nothing. */
export async function findBeginning(
  parts: Pick<Parts, 'db' | 'privateTexts' | 'features'>,
  { request, place, settings, spoken, routine, origin, taken, startedAt }: DraftOptions,
  {
    device,
    language,
    ...known
  }: { history: StoredTurn[]; catalog: Catalog } & Pick<CommandContext, 'device' | 'language'>,
): Promise<Beginning> {
  const recovered = taken && (await afterCrash(parts, taken, settings));
  if (recovered) return recovered;
  if (taken && request.call)
    throw new SaysoError('internal', sayOfTurn(noticeLanguage(request.text, settings), 'stopped_after_press'));
  if (routine || origin || request.call) return { text: request.text, unsure: request.unsure };

  const at = taken?.at ?? new Date(Date.now() - (performance.now() - startedAt));
  const words = { text: request.text, spoken, at };
  const answered = await findAnswered(parts, {
    answers: request.answers,
    words,
    conversationId: place.conversationId,
    ...known,
  });
  const { text, unsure = [] } = request;
  const named = answered && (await namedFor(parts.db, answered.question.rootTurnId));
  const continued = answered && (await continuationOf(parts, answered));
  if (continued) return { answered, named, ...continued };

  const moment = { now: at, timeZone: settings.timeZone, language: languageOfRequest(text, language) };
  const context = { db: parts.db, ...place, device, ...moment };
  const reheard = await rehear(parts, { text, isSpoken: spoken, ...known, context });
  // Words that are said again in answer to a doubt are not doubted a second time.
  const doubted = answered ? undefined : unsure.filter((word) => (reheard?.text ?? text).includes(word));
  return { text, answered, named, ...reheard, unsure: [...(doubted ?? []), ...(reheard?.unsure ?? [])] };
}

import { sql } from 'kysely';
import { SaysoError } from '#protocol/index';
import { type Answered, continuationOf, findAnswered } from '../approvals/answering.ts';
import { readDone, readEntries } from '../approvals/questions.ts';
import type { TakenTurn } from '../conversations/hosts.ts';
import type { Entry } from '../gate/receipts.ts';
import type { Catalog, Exchange, Interrupted } from '../loop/turn.ts';
import { sayOfTurn } from '../loop/turn-words.ts';
import type { DraftOptions } from './draft-options.ts';
import { noticeLanguage } from './notice-language.ts';
import type { Parts } from './parts.ts';

/** After this long, the user may no longer want what they asked for. */
const STALE_MS = 2 * 60_000;

/** What a turn goes on from: nothing, the answer to a question, or a crash. */
interface Beginning {
  /** The request that it works on. */
  text: string;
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

/** Finds what a turn goes on from. It writes nothing. */
export async function findBeginning(
  parts: Pick<Parts, 'db' | 'privateTexts'>,
  { request, place, settings, spoken, routine, origin, taken, startedAt }: DraftOptions,
  known: { history: Exchange[]; catalog: Catalog },
): Promise<Beginning> {
  const recovered = taken && (await afterCrash(parts, taken, settings));
  if (recovered) return recovered;
  if (taken && request.call)
    throw new SaysoError('internal', sayOfTurn(noticeLanguage(request.text, settings), 'stopped_after_press'));
  if (routine || origin || request.call) return { text: request.text };

  const at = taken?.at ?? new Date(Date.now() - (performance.now() - startedAt));
  const words = { text: request.text, spoken, at };
  const answered = await findAnswered(parts, {
    answers: request.answers,
    words,
    conversationId: place.conversationId,
    ...known,
  });
  if (!answered) return { text: request.text };
  const named = await namedFor(parts.db, answered.question.rootTurnId);
  return { text: request.text, answered, named, ...(await continuationOf(parts, answered)) };
}

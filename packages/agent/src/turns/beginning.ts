import { SaysoError } from '#protocol/errors';
import { readDone, readEntries } from '../approvals/questions.ts';
import type { TakenTurn } from '../conversations/hosts.ts';
import type { Entry } from '../gate/receipts.ts';
import type { Catalog, Exchange, Interrupted } from '../loop/turn.ts';
import { type Answered, findAnswered } from './answering.ts';
import type { DraftOptions } from './draft.ts';
import type { Parts } from './parts.ts';

/** After this long, the user may no longer want what they asked for. */
const STALE_MS = 2 * 60_000;

/** What a turn goes on from: nothing, the answer to a question, or a crash. */
export interface Beginning {
  /** The request that it works on. */
  text: string;
  /** What has been done for that request. */
  earlier?: Entry[];
  answered?: Answered;
  interrupted?: Interrupted;
}

/** Why the changes of a turn that was taken over must ask first, if they must. */
export function staleness(taken?: TakenTurn): string | undefined {
  const minutes = Math.floor((Date.now() - (taken?.at.getTime() ?? 0)) / 60_000);
  if (!taken || minutes * 60_000 < STALE_MS) return undefined;
  const age = minutes < 120 ? `${minutes} minutes` : `${Math.floor(minutes / 60)} hours`;
  return `Sayso stopped before it finished what you asked ${age} ago.`;
}

/** Undefined if the turn had done nothing yet that it may not simply do again, and so starts afresh. */
async function afterCrash(
  { db }: Parts,
  { turnId, root, task, text, modelCalls }: TakenTurn,
): Promise<Beginning | undefined> {
  const own = await readEntries(db, turnId);
  if (root && own.length === 0) {
    throw new SaysoError(
      'internal',
      'Sayso recorded your answer, but stopped before it acted on it. Ask again if you still want it.',
    );
  }
  if (!task || own.length === 0) return undefined;
  const before = root ? (await readDone(db, root.turnId)).filter((entry) => entry.turnId !== turnId) : [];
  const direct = modelCalls + (root?.modelCalls ?? 0) === 0;
  if (direct && !root && own.every(({ effect, allowedBy }) => effect === 'read' && allowedBy === 'task'))
    return undefined;
  return { text: root?.text ?? text ?? '', earlier: [...before, ...own], interrupted: { task, direct } };
}

/** It only reads. */
export async function findBeginning(
  parts: Parts,
  { request, place, spoken, routine, origin, taken, startedAt }: DraftOptions,
  known: { history: Exchange[]; catalog: Catalog },
): Promise<Beginning> {
  const recovered = taken && (await afterCrash(parts, taken));
  if (recovered) return recovered;
  if (routine || origin) return { text: request.text };

  const at = taken?.at ?? new Date(Date.now() - (performance.now() - startedAt));
  const words = { text: request.text, spoken, at };
  const answered = await findAnswered(parts, {
    answers: request.answers,
    words,
    conversationId: place.conversationId,
    ...known,
  });
  if (!answered || answered.answer === 'amend') return { text: request.text, answered };
  const { request: text, rootTurnId } = answered.question;
  return { text, answered, earlier: (await readDone(parts.db, rootTurnId)).map(parts.privateTexts.fillReceipt) };
}

import { DEFAULT_LANGUAGE } from '#language/files';
import { type Receipt, refuse, type TurnRequest, usageError } from '#protocol/index';
import { type Lease, updateTurn } from '../conversations/lease.ts';
import type { Gate } from '../gate/gate.ts';
import { putOffOf } from '../gate/put-off.ts';
import { publicPart } from '../gate/receipts.ts';
import { previousExchange } from '../loop/history.ts';
import type { Answering, Catalog, Exchange } from '../loop/turn.ts';
import type { Parts } from '../turns/parts.ts';
import { grantPermission } from './permissions.ts';
import { closeQuestion, type Question, readDone, readQuestion, readRefused } from './questions.ts';
import { readAnswer, type Words } from './read-answer.ts';
import { say } from './wording.ts';

export interface Answered {
  question: Question;
  answer: Answering['answer'];
  by: 'user' | 'voice';
  /** Set if the words of the answer belong to one language only. */
  language?: string;
  behind: Answering['behind'];
}

/** For each answer: the kind of question that it fits, the receipt's new status, and whether the call may then run. */
const EFFECTS: Record<Answering['answer'], { of: 'approval' | 'uncertain'; status: Receipt['status']; runs?: true }> = {
  yes: { of: 'approval', status: 'approved', runs: true },
  always: { of: 'approval', status: 'approved', runs: true },
  no: { of: 'approval', status: 'declined' },
  amend: { of: 'approval', status: 'declined' },
  again: { of: 'approval', status: 'expired' },
  happened: { of: 'uncertain', status: 'succeeded' },
  'did-not-happen': { of: 'uncertain', status: 'failed' },
  'try-again': { of: 'uncertain', status: 'uncertain', runs: true },
};

interface Situation {
  answers: TurnRequest['answers'];
  words: Words;
  conversationId: string;
  history: Exchange[];
  catalog: Catalog;
}

/** The question that a request answers, if any. It writes nothing. */
export async function findAnswered(
  { db, privateTexts }: Pick<Parts, 'db' | 'privateTexts'>,
  situation: Situation,
): Promise<Answered | undefined> {
  const { answers, words, history, catalog } = situation;
  const heard = answers ? undefined : readAnswer(words, history);
  // "Okay" and "stop" also silence a timer that is ringing.
  if (heard?.soft && (await catalog.understand(words.text, previousExchange({ history, now: words.at }))))
    return undefined;
  const given = answers ?? heard;
  if (!given) return undefined;

  const { receiptId, answer } = given;
  const question = await readQuestion(db, receiptId);
  const { expiresAt, status, answeredBy } = question?.entry ?? {};
  const kind = expiresAt ? 'approval' : (status === 'uncertain' || answeredBy) && 'uncertain';
  if (!question || !kind || question.conversationId !== situation.conversationId) {
    throw usageError(`This conversation has no question ${receiptId}. \`sayso approvals\` lists them.`);
  }
  if (EFFECTS[answer].of !== kind) throw usageError(`"${answer}" is no answer to that question.`);
  if (answer === 'always' && words.spoken) throw usageError('A voice approves one call at a time.');
  const request = privateTexts.of(question.rootTurnId)?.request ?? question.request;
  const entry = privateTexts.fillReceipt(question.entry);
  if (EFFECTS[answer].runs && entry.arguments === null) {
    refuse(say(history.at(-1)?.language ?? DEFAULT_LANGUAGE, 'text_gone'));
  }
  const behind = (kind === 'approval' ? await readRefused(db, entry.turnId) : []).flatMap(({ entry: one, task }) => {
    const receipt = publicPart(privateTexts.fillReceipt(one));
    const putOff = putOffOf(receipt);
    return putOff ? [{ receipt, task, putOff }] : [];
  });
  const by = words.spoken ? 'voice' : 'user';
  return { question: { ...question, request, entry }, answer, by, language: heard?.language, behind };
}

/** The request that an answer goes on with, and what has been done for it. An amendment is a new request instead. */
export async function continuationOf(
  { db, privateTexts }: Pick<Parts, 'db' | 'privateTexts'>,
  { question, answer }: Answered,
) {
  if (answer === 'amend') return undefined;
  return { text: question.request, earlier: (await readDone(db, question.rootTurnId)).map(privateTexts.fillReceipt) };
}

/** The answer as the loop sees it. Taking it closes the question, and lets the approved call through the gate once. */
export function answering(
  { db, events }: Pick<Parts, 'db' | 'events'>,
  { question, answer, by, behind }: Answered,
  { gate, lease, committed }: { gate: Gate; lease: Lease; committed(): Promise<void> },
): Answering {
  const { entry, task, direct, rootTurnId } = question;
  const { status, runs } = EFFECTS[answer];
  async function take(): Promise<boolean> {
    await committed();
    const taken = await db.transaction().execute(async (tx) => {
      await updateTurn(tx, lease, { continues: answer === 'amend' ? null : rootTurnId });
      const open = await closeQuestion(tx, { entry, status, by });
      if (open && answer === 'always' && entry.mayAlwaysAllow) await grantPermission(tx, entry.tool);
      return open;
    });
    if (taken && runs) gate.approveOnce({ fingerprint: entry.fingerprint, by });
    events.changed('approvals');
    return taken;
  }
  return { receipt: publicPart(entry), task, direct, answer, behind, take };
}

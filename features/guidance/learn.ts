import { z } from 'zod';
import { readTurns } from '#agent/conversations/results';
import type { EndedTurn, Needs } from '#agent/index';
import { previousExchange } from '#agent/loop/history';
import { GENERAL_TASK } from '#agent/loop/select';
import { meantBy } from '#language/correction';
import { askStructured } from '#models/language/structured';
import { decisionSchema } from '#protocol/turn';
import { promptsOf } from '#runtime/prompt';
import { type Lessons, MAX_EXAMPLES, MAX_LESSONS_A_LAYER } from './lessons.ts';
import { MAX_LESSON_CHARACTERS } from './protocol.ts';
import { refusalOf } from './refusal.ts';
import { addLesson, recordCorrected, recordUses, retireFailing } from './store.ts';

const prompt = promptsOf('guidance');

const STORED_SHOWN = 12;
const TURNS_READ = 4;
const verdictSchema = z.object({ keep: z.array(z.number()) });

type Learner = Needs<'db' | 'catalogs' | 'usage' | 'routing' | 'closing'> & { lessons: Lessons };

/** The lessons that a turn was given, and the learned example that selected its task. */
async function usedBy({ lessons, catalogs, routing }: Learner, { result, trace }: EndedTurn): Promise<string[]> {
  const [selection] = trace.selections;
  const examples = lessons.of('example').filter(({ task, state }) => task === selection?.task && state === 'active');
  const routed = examples.length > 0 && selection?.shortlist.length;
  const route = routed ? await routing.over(catalogs.current().tasks, result.transcript) : undefined;
  return [
    ...(trace.guidance?.used ?? []),
    ...examples.filter(({ text }) => text === route?.nearestExample).map(({ id }) => id),
  ];
}

/** A request that went to the wrong task becomes an example of the task that the user's correction reached. */
async function learnFromCorrection(learner: Learner, { result, readOutside }: EndedTurn): Promise<void> {
  const { db, lessons, catalogs } = learner;
  const turns = await readTurns(db, { conversationId: result.conversationId, limit: TURNS_READ });
  const place = turns.findIndex(({ turnId }) => turnId === result.turnId);
  const history = turns.slice(0, Math.max(0, place));
  const last = previousExchange({ history, now: new Date(result.at) });
  const wrong = history.find((turn) => turn === last);
  if (!wrong) return;
  await recordCorrected(db, wrong.turnId);

  const { task, status } = result;
  const reached =
    task && task !== wrong.task && task !== GENERAL_TASK && ['completed', 'needs-approval'].includes(status);
  const { transcript: text, outside, turnId: messageId } = wrong;
  if (!reached || readOutside || outside || !text || text.length > MAX_LESSON_CHARACTERS || meantBy(text)) return;
  // Examples have no part in a request that code understands whole.
  if (lessons.of('example').length >= MAX_EXAMPLES || (await catalogs.current(result).understand(text))) return;
  if (!(await lessons.objection({ task, text })))
    await addLesson(db, { layer: 'example', task, text, origin: 'correction', messageId });
}

/** Stores the staged lessons that are worth keeping. The reviewer only names ids, so it cannot write one of its own. */
async function reviewStaged(
  { db, lessons, usage, closing }: Learner,
  { result, trace, settings }: EndedTurn,
): Promise<void> {
  const { transcript: request, status, turnId: messageId } = result;
  for (const layer of decisionSchema.options) {
    const staged = (trace.guidance?.staged ?? []).filter((one) => one.layer === layer).map(({ text }) => text);
    const all = lessons.of(layer);
    if (staged.length === 0 || all.length >= MAX_LESSONS_A_LAYER) continue;
    const shown =
      all.length > STORED_SHOWN ? await lessons.relevant(all, { request: staged.join(' '), limit: STORED_SHOWN }) : all;
    const model = await usage.resolve(settings, { task: 'guidance', signal: closing, yields: true });
    const stored = shown.map(({ text, state }) => ({ text, state }));
    const isNew = (text: string): boolean => stored.every((lesson) => lesson.text.toLowerCase() !== text.toLowerCase());
    const candidates = [...new Set(staged)]
      .filter((text) => !refusalOf(text) && isNew(text))
      .map((text, index) => ({ id: index + 1, text }));
    if (candidates.length === 0) continue;
    const question = {
      instructions: prompt('review'),
      prompt: JSON.stringify({ decision: layer, request, status, stored, candidates }),
    };
    const { keep } = await askStructured({ model, schema: verdictSchema, signal: closing, ...question });
    const kept = candidates.filter(({ id }) => keep.includes(id));
    for (const { text } of kept) await addLesson(db, { layer, text, origin: 'review', messageId });
  }
}

/** Whether a turn can change any lesson, or how one has fared. */
export function bearsOnLessons(lessons: Lessons, { result, trace, isPrivate }: EndedTurn): boolean {
  const hasExamples = lessons.of('example').some(({ task }) => task === trace.selections[0]?.task);
  const { used = [], staged = [] } = trace.guidance ?? {};
  const bears = hasExamples || used.length + staged.length > 0 || meantBy(result.transcript) !== undefined;
  return bears && !isPrivate && result.status !== 'cancelled';
}

export async function learnFrom(learner: Learner, turn: EndedTurn): Promise<void> {
  const { turnId, status, error, transcript } = turn.result;
  // A model or a database that is out of reach says nothing about a lesson.
  if (!error)
    await recordUses(learner.db, { turnId, ids: await usedBy(learner, turn), failed: status === 'incomplete' });
  if (meantBy(transcript)) await learnFromCorrection(learner, turn);
  await retireFailing(learner.db);
  if (!turn.readOutside) await reviewStaged(learner, turn);
}

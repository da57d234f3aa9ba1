import type { EndedTurn, Needs } from '#agent/index';
import { quietWork } from '#agent/turns/quiet-work';
import { usualLanguage } from '#language/detect';
import { isEmbedded } from '#models/language/models';
import { localModelStatus } from '#models/local/weights';
import type { EffectiveSettings } from '#protocol/index';
import { dropsAValue } from './clauses.ts';
import { drawPlainly, drawUnread, leaveUnread } from './draw/draw.ts';
import { sentenceStating } from './draw/quotation.ts';
import type { Fact } from './facts.ts';
import { type Questions, questionsFor } from './questions.ts';
import { nearestEarlier } from './settle/rivals.ts';
import { settle } from './settle/settle.ts';
import { sentencesOf } from './words.ts';

/** Longer than the pause between two requests of one spell, and short enough that a replacement is said while it is news. */
const QUIET_MS = 5000;
/** How often one host asks about a fact before it leaves it as it is, marked as newer. */
const MAX_TRIES = 3;

type Host = Needs<'db' | 'embedder' | 'events' | 'hostId' | 'modelsDir' | 'running' | 'usage' | 'whenQuiet'>;

/** Memory never starts a download. */
const hasModel = (settings: EffectiveSettings, modelsDir: string): boolean =>
  !isEmbedded(settings) || localModelStatus(settings.localModel, modelsDir).cached;

/**
 * What memory does with a language model once the host is quiet: it reads the user's messages for facts, and settles what
 * each new fact does to the earlier ones. `onChanged` resolves once the new facts have their topics.
 */
export function createReflection(host: Host, onChanged: () => Promise<void>) {
  const { db, running, usage } = host;
  const failures = new Map<string, number>();
  let settings: EffectiveSettings | undefined;

  /** Unless it learns all that it can, a model is asked only about a fact that is like an earlier one. */
  async function nextUnsettled({ learnFacts }: EffectiveSettings): Promise<Fact | undefined> {
    for (;;) {
      const facts = await db
        .selectFrom('facts')
        .selectAll()
        .where('unsettled', '=', true)
        .where('endedAt', 'is', null)
        .where('topic', 'is not', null)
        .orderBy('at')
        .limit(failures.size + 1)
        .execute();
      const fact = facts.find(({ id }) => (failures.get(id) ?? 0) < MAX_TRIES);
      if (!fact || learnFacts === 'all' || fact.newerThan || (await nearestEarlier(host, fact)).length > 0) return fact;
      await db.updateTable('facts').set({ unsettled: false }).where('id', '=', fact.id).execute();
    }
  }

  async function reflect(chosen: EffectiveSettings, signal: AbortSignal): Promise<void> {
    let questions: Questions | undefined;
    async function model(): Promise<Questions> {
      await host.whenQuiet();
      questions ??= questionsFor(await usage.resolve(chosen, { task: 'memory', signal, yields: true }), signal);
      return questions;
    }
    while (!signal.aborted) {
      const added = await drawUnread(db, model, signal);
      if (added === undefined) break;
      if (added > 0) await onChanged();
    }
    for (let fact = await nextUnsettled(chosen); fact && !signal.aborted; fact = await nextUnsettled(chosen)) {
      const { id } = fact;
      await settle(host, await model(), fact, { signal, language: usualLanguage(chosen.language) }).catch(
        (error: unknown) => {
          if (!signal.aborted) failures.set(id, (failures.get(id) ?? 0) + 1);
          throw error;
        },
      );
      await onChanged();
    }
  }

  const work = quietWork({
    running,
    quietMs: QUIET_MS,
    work: async (signal) => (settings && hasModel(settings, host.modelsDir) ? reflect(settings, signal) : undefined),
  });

  /** Asks for a run with these settings, if a model would have anything to do. */
  async function wantIfDue(chosen: EffectiveSettings): Promise<void> {
    settings = chosen;
    if (!hasModel(chosen, host.modelsDir)) return;
    const unread = await db.selectFrom('memoryUnread').select('messageId').limit(1).executeTakeFirst();
    if (unread || (await nextUnsettled(chosen))) work.want();
  }

  return {
    ...work,
    wantIfDue,
    /** Saves what a turn's request plainly states, and leaves the rest for the model. It says whether a fact was new. */
    async read({ result, isPrivate, readOutside, settings: chosen }: EndedTurn): Promise<boolean> {
      const { turnId, sessionId, transcript, at, status, receipts, modelCalls } = result;
      const forgets = receipts.some(({ tool }) => tool === 'memory_forget');
      if (isPrivate || readOutside || forgets || status === 'cancelled' || chosen.learnFacts === 'off') return false;
      const saves = receipts.filter(({ tool, status }) => tool === 'memory_save' && status !== 'failed');
      const saved = saves.map((receipt) => String(Object(receipt.arguments).fact));
      const { added, mayHoldMore } =
        saved.length > 0
          ? { added: 0, mayHoldMore: saved.some((fact) => dropsAValue(sentenceStating(fact, transcript), saved)) }
          : await drawPlainly(db, { id: turnId, sessionId, text: transcript, at: new Date(at) });
      // A request that code understood holds no more, nor does one clause that only asked what is remembered.
      const onlyAsked =
        receipts.some(({ tool }) => tool === 'memory_search') &&
        sentencesOf(transcript.trim()).length === 1 &&
        !transcript.includes(',');
      if (mayHoldMore && !onlyAsked && chosen.learnFacts === 'all' && modelCalls > 0 && status !== 'failed')
        await leaveUnread(db, turnId);
      return added > 0;
    },
  };
}

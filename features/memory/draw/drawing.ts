import type { EndedTurn, Needs } from '#agent/index';
import { quietWork } from '#agent/turns/quiet-work';
import { askStructured } from '#models/language/structured';
import type { EffectiveSettings } from '#protocol/index';
import { promptsOf } from '#runtime/prompt';
import { drawnSchema, drawPlainly, drawUnread, type Reader } from './draw.ts';

const prompt = promptsOf('memory');

/** Long enough that one call reads a whole spell of conversation. */
const QUIET_MS = 10_000;

/** Draws facts out of the user's words: plain ones at once, and the rest with a model when the host is quiet. */
export function createDrawing({ db, running, usage }: Needs<'db' | 'running' | 'usage'>, onAdded: () => void) {
  let settings: EffectiveSettings | undefined;

  const reader =
    (chosen: EffectiveSettings, signal: AbortSignal): Reader =>
    async (input) => {
      const model = await usage.resolve(chosen, { task: 'memory', signal, yields: true });
      const question = { instructions: prompt('draw-facts'), prompt: JSON.stringify(input) };
      return askStructured({ model, schema: drawnSchema, signal, ...question });
    };

  const reading = quietWork({
    running,
    quietMs: QUIET_MS,
    async work(signal) {
      while (settings && !signal.aborted) {
        const added = await drawUnread(db, reader(settings, signal), signal);
        if (added === undefined) return;
        if (added > 0) onAdded();
      }
    },
  });

  return {
    ...reading,
    async after({ result, isPrivate, readOutside, settings: chosen }: EndedTurn) {
      const { turnId, sessionId, transcript, at, status, receipts, modelCalls } = result;
      const dealtWith = receipts.some(({ tool }) => tool === 'memory_save' || tool === 'memory_forget');
      if (isPrivate || readOutside || dealtWith || status === 'cancelled' || chosen.learnFacts === 'off') return;
      // Only a model that has just answered is known to be there, and a request that code understood holds no more.
      const queue = chosen.learnFacts === 'all' && modelCalls > 0 && status !== 'failed';
      const said = { id: turnId, sessionId, text: transcript, at: new Date(at) };
      const { added, queued } = await drawPlainly(db, said, { queue });
      if (added > 0) onAdded();
      if (!queued) return;
      settings = chosen;
      reading.want();
    },
  };
}

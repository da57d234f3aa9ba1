import { z } from 'zod';
import { answerFrom } from '#evidence/answers/answer';
import { answerOptionsSchema } from '#protocol/evidence';
import { ANSWER_TOOL } from '#protocol/evidence-words';
import type { CommandParser } from '#tools/command';
import type { ExternalTool } from '#tools/tool';
import type { EffectiveSettings } from '../settings/settings.ts';
import type { Library } from './library.ts';

const TIMEOUT_MS = 180_000;
/** A model call or two is no reason to leave the conversation. */
const SLOW_AFTER_MS = 30_000;
/** A spoken answer is short. */
const MAX_CITATIONS = 4;

/** Its receipt is the only copy of the answer, so forgetting the turn forgets it. */
export function answerTool(library: Library, settings: () => EffectiveSettings): ExternalTool<{ request: string }> {
  return {
    kind: 'external',
    name: ANSWER_TOOL,
    description: "Answers a question from the user's own files, with quotations that are checked.",
    input: z.object({ request: answerOptionsSchema.shape.text }),
    effect: 'read',
    timeoutMs: TIMEOUT_MS,
    slowAfterMs: SLOW_AFTER_MS,
    async run({ request }, { conversationId, signal, onModelCall }) {
      const file = await library.dropped.of(conversationId);
      const shelf = await (file ? library.at([file.path], signal) : library.registered(undefined, signal));
      const options = answerOptionsSchema.parse({ text: request, maxCitations: MAX_CITATIONS });
      const answer = await answerFrom(shelf, options, { ...library.answerer(settings(), signal), onModelCall });
      return { say: answer.reply, data: answer };
    },
  };
}

const FOLLOWS_UP = /^\W*(and )?(what|how) about\b|^\W*and\b.*\?\s*$/i;
const ASKS = /[?？]\s*$|^\W*(what|when|where|which|who|whose|why|how|summari[sz]e|sum up|does|is|are)\b/i;
/** "Can you turn the light on?" is a request for something else, and "how are you?" is small talk. */
const ADDRESSES_SAYSO =
  /^\W*((can|could|would|will) you (?!tell|find|say|summari|sum up|quote)|(how|who|what) are you\b)/i;

/** Takes a follow-up to an answer, and any question while the conversation has a dropped file. */
export function answerCommand({ dropped }: Library): CommandParser {
  return async (request, { previous, conversationId }) => {
    const continues = previous?.calls.at(-1)?.tool === ANSWER_TOOL && FOLLOWS_UP.test(request);
    const asks = ASKS.test(request) && !ADDRESSES_SAYSO.test(request);
    const takes = continues || (asks && conversationId && (await dropped.of(conversationId)));
    return takes ? { calls: [{ tool: ANSWER_TOOL, arguments: { request } }] } : undefined;
  };
}

import { z } from 'zod';
import type { ExternalTool } from '#agent/index';
import type { EffectiveSettings } from '#protocol/index';
import { answerFrom } from './answers/answer.ts';
import { type Library, NO_FOLDERS } from './library.ts';
import { answerOptionsSchema } from './protocol.ts';
import { ANSWER_TOOL } from './wording.ts';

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
      if (!file && !(await library.hasFolders())) return { say: NO_FOLDERS, outside: false };
      const shelf = await (file ? library.at([file.path], signal) : library.registered(undefined, signal));
      const options = answerOptionsSchema.parse({ text: request, maxCitations: MAX_CITATIONS });
      const answer = await answerFrom(shelf, options, { ...library.answerer(settings(), signal), onModelCall });
      // The name of a file that could not be read is outside text too.
      const outside = answer.outcome !== 'no_evidence' || answer.unreadable.length > 0;
      return { say: answer.reply, data: answer, outside };
    },
  };
}

import { z } from 'zod';
import { ALARM } from './say.ts';

const MAX_PHRASES = 10;
const MAX_WORDS_CHARS = 2500;
const MAX_CHOSEN = 5;
const MAX_PARTS = 200;

const words = z.string().max(MAX_WORDS_CHARS);
const when = z
  .string()
  .nullish()
  .describe(
    'The user\'s own words for the time, such as "Friday at nine" or "every day at 1 pm". Never work out a date.',
  );
const which = z
  .string()
  .nullish()
  .describe('The user\'s own words for it, with any day that they named, such as "Monday\'s alarm" or "all".');
const request = z.string().describe('What to do each time, without the schedule, such as "tell me the weather".');

const phrases = z.union([words, z.array(words).max(MAX_PHRASES)]);
const part = z.union([
  z.object({ spans: z.array(z.object({ from: z.int(), until: z.int() })).max(MAX_PARTS) }),
  z.object({ weekdays: z.array(z.int().min(0).max(6)).max(7) }),
  z.object({ times: z.array(z.string()).max(MAX_PARTS) }),
]);
const pointer = { which: words.nullish(), day: words.optional() };
const choice = {
  ...pointer,
  once: z.boolean().optional(),
  mentioned: z.string().optional(),
  chosen: z
    .array(z.object({ id: z.string(), part: part.optional() }))
    .max(MAX_CHOSEN)
    .optional(),
};

/** A model gives words. Code that has read a request, or an answer to a question, may give more. */
function inputs<Shown extends z.ZodRawShape, More extends z.ZodRawShape>(shown: Shown, more: More) {
  const input = z.object(shown);
  function restate(stored: unknown): unknown {
    const { when, which, day, ...rest } = Object(stored);
    const asOne = (parts: unknown[]): string | undefined => parts.flat().filter(Boolean).join(', ') || undefined;
    const all = Object.entries({ ...rest, which: asOne([which, day]), when: asOne([when]) });
    return Object.fromEntries(all.filter(([name, value]) => name in shown && value !== undefined));
  }
  return { input: input.extend(more), forModel: { input, restate } };
}

export const INPUTS = {
  reminder_set: inputs(
    { text: z.string().nullish().describe(`What to remind the user of, or "${ALARM}".`), when },
    { when: phrases.nullish(), waking: z.boolean().optional(), quoted: z.boolean().optional() },
  ),
  reminder_list: inputs({ which }, pointer),
  reminder_change: inputs(
    { which, when, text: z.string().nullish().describe('The new subject, if it changes.') },
    { ...choice, when: phrases.nullish() },
  ),
  reminder_snooze: inputs({ when }, { when: phrases.nullish(), id: z.guid().optional() }),
  reminder_cancel: inputs({ which }, choice),
  routine_set: inputs({ request, when }, { when: phrases.nullish() }),
  routine_grant: inputs({ request, when: z.string(), task: z.string(), tools: z.array(z.string()) }, { when: phrases }),
};

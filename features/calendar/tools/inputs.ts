import { z } from 'zod';

const words = z.string().max(300);
const phrases = z.union([words, z.array(words).max(10)]).nullish();
const text = z.string().max(1_000_000);
const when = (about: string) => words.nullish().describe(`${about}, in the user's own words. Never work out a date.`);
const what = words.nullish().describe('Words of its title, such as "dentist".');
const series = z.boolean().nullish().describe('True only if the user said every one, or the whole series.');

const timing = z.object({
  start: z.int(),
  end: z.int(),
  isAllDay: z.boolean(),
  timeZone: words,
  rule: z
    .string()
    .max(300)
    .regex(/^[A-Z\d=;,-]+$/)
    .optional(),
  skips: z.array(z.int()).max(1000).optional(),
});
const pointer = { when: phrases, next: z.boolean().optional(), id: z.string().max(2000).optional() };
/** What a change is about, as it was worked out before any question. It is worked out again before the change. */
const target = z
  .object({ title: words, when: words, to: words.optional(), version: words, guests: z.array(words) })
  .optional();

/** A model gives words. Code that has read a request, an answer or the calendar may give more. */
function inputs<Shown extends z.ZodRawShape, More extends z.ZodRawShape>(shown: Shown, more: More) {
  const input = z.object(shown);
  function restate(stored: unknown): unknown {
    const kept = Object.entries(Object(stored)).filter(([name]) => name in shown);
    return Object.fromEntries(kept.map(([name, value]) => [name, Array.isArray(value) ? value.join(' ') : value]));
  }
  return { input: input.extend(more), forModel: { input, restate } };
}

export const INPUTS = {
  calendar_read: inputs({ when: when('The day or days'), what }, pointer),
  calendar_free: inputs({ when: when('The day and time') }, { when: phrases }),
  calendar_add: inputs(
    {
      title: words.nullish().describe('What it is, without the time.'),
      when: when('The day and time'),
      where: words.nullish().describe('The place, if they named one.'),
    },
    { when: phrases, calendar: words.optional(), timing: timing.optional() },
  ),
  calendar_move: inputs(
    { what, when: when('When it is now, if they said'), to: when('The new day or time'), series },
    { ...pointer, to: phrases, timing: timing.optional(), target },
  ),
  calendar_cancel: inputs({ what, when: when('Its day or time, if they said'), series }, { ...pointer, target }),
  calendar_restore: inputs(
    {},
    {
      url: z.string().max(4000),
      title: words,
      before: text.nullable(),
      after: text.nullable(),
      guests: z.array(words),
    },
  ),
};

export type Name = keyof typeof INPUTS;
export type InputOf<Which extends Name> = z.infer<(typeof INPUTS)[Which]['input']>;

import type { z } from 'zod';
import {
  ask,
  asksFor,
  asksToDelete,
  type ExternalTool,
  isWordedBy,
  type Scope,
  type Tool,
  type Words,
} from '#agent/index';
import { formatList } from '#language/formats';
import { phrasesIn, TimeQuestion } from '#language/schedule/replies';
import type { Copies } from '../copy/copies.ts';
import { decline, say } from '../replies.ts';
import { INPUTS, type InputOf, type Name } from './inputs.ts';

export const RESTORE = 'calendar_restore';

// The calendar libraries load with the first call, not with the host.
const reading = () => import('./reading.ts');
const changing = () => import('./changing.ts');

type Details<Which extends Name> = Omit<ExternalTool<InputOf<Which>>, 'kind' | 'name' | 'input' | 'complete'> & {
  complete?(input: InputOf<Which>, scope: Scope): Promise<InputOf<Which>>;
};
type Targeted = Pick<InputOf<'calendar_cancel'>, 'what' | 'when' | 'series' | 'target'>;

const notifying = {
  effect: 'change',
  asksAbout: 'guests',
  sentence: { joins: 'last', takesCancel: true },
  inverse({ data }: { data?: unknown }) {
    const { change } = Object(Object(data).forClients);
    return change && { tool: RESTORE, arguments: change };
  },
} as const;

const ifAny = (guests: string[] = []): 'each-time' | undefined => (guests.length > 0 ? 'each-time' : undefined);

function withGuests(language: string, what: string, guests: string[] = []): string {
  return guests.length > 0 ? say(language, 'with_guests', { what, guests: formatList(language, guests) }) : what;
}

function describeChange(
  key: string,
  { target, series, what, to }: Targeted & Partial<InputOf<'calendar_move'>>,
  language: string,
): string {
  const title = target?.title ?? what ?? '';
  const event = say(language, series ? 'every_one' : 'dated', { title, when: target?.when ?? '' }).trim();
  return withGuests(language, say(language, key, { event, to: target?.to ?? phrasesIn(to).join(' ') }), target?.guests);
}

/** The request names the event, and the event that was found has that name. */
const isNamedBy = (asks: typeof asksFor, { what, target }: Targeted, words: Words): boolean =>
  asks(what, words) && isWordedBy(what, [target?.title ?? '']);

export function calendarTools(copies: Copies, defaultCalendar?: string): Tool[] {
  const within = (scope: Scope) => ({ ...scope, copies, defaultCalendar });

  /** A tool that says how to connect a calendar, and whose questions about a time leave its call pending. */
  function tool<Which extends Name>(name: Which, { run, complete, ...details }: Details<Which>): Tool {
    async function guarded<Result>(input: InputOf<Which>, scope: Scope, work: () => Promise<Result>): Promise<Result> {
      if (!copies.isConnected()) decline(scope, 'not_connected');
      return work().catch((error: unknown) => {
        if (!(error instanceof TimeQuestion)) throw error;
        const field = name === 'calendar_move' ? 'to' : 'when';
        const kept = error.wants === 'more' ? input : { ...input, [field]: undefined };
        return ask(error.message, { tool: name, arguments: kept, expects: 'calendar_when', state: field });
      });
    }
    const made: ExternalTool<InputOf<Which>> = {
      ...details,
      kind: 'external',
      name,
      input: INPUTS[name].input as z.ZodType as z.ZodType<InputOf<Which>>,
      forModel: INPUTS[name].forModel,
      slowAfterMs: 10_000,
      run: (input, scope) => guarded(input, scope, () => run(input, scope)),
      complete:
        complete && (async (input, scope) => ({ input: await guarded(input, scope, () => complete(input, scope)) })),
    };
    return made as Tool;
  }

  return [
    tool('calendar_read', {
      description: 'Say what is in the calendar on some days, or when and where an event is.',
      effect: 'read',
      sentence: { mayEndEarly: true, takesCancel: true },
      run: async (input, scope) => (await reading()).readCalendar(input, copies, scope),
    }),
    tool('calendar_free', {
      description: 'Say whether the user is free or busy.',
      effect: 'read',
      sentence: { mayEndEarly: true },
      run: async (input, scope) => (await reading()).readFree(input, copies, scope),
    }),
    tool('calendar_add', {
      ...notifying,
      description: 'Add an event to the calendar, once or repeating.',
      ifMisheard: 'creates',
      askedFor: ({ title, where }, { own }) => isWordedBy([title, where], own),
      identify: async ({ title, timing }) => [title?.toLowerCase(), timing],
      describe: ({ title, when, where }, language) =>
        say(language, 'to_add', { title: [title, where].filter(Boolean).join(', '), when: phrasesIn(when).join(' ') }),
      complete: async (input, scope) => (await changing()).completeAdd(input, within(scope)),
      run: async (input, scope) => (await changing()).addEvent(input, within(scope)),
    }),
    tool('calendar_move', {
      ...notifying,
      description: 'Move an event to another day or time.',
      approvalFor: ({ target }) => ifAny(target?.guests),
      askedFor: (input, words) => isNamedBy(asksFor, input, words) && isWordedBy(input.to, [words.request]),
      identify: async ({ id, series, to }) => [id, series, to],
      describe: (input, language) => describeChange('to_move', input, language),
      complete: async (input, scope) => (await changing()).completeMove(input, within(scope)),
      run: async (input, scope) => (await changing()).moveEvent(input, within(scope)),
    }),
    tool('calendar_cancel', {
      ...notifying,
      description: 'Remove an event from the calendar.',
      ifMisheard: 'deletes',
      approvalFor: ({ target }) => ifAny(target?.guests),
      askedFor: (input, words) => isNamedBy(asksToDelete, input, words),
      describe: (input, language) => describeChange('to_cancel', input, language),
      complete: async (input, scope) => (await changing()).completeCancel(input, within(scope)),
      run: async (input, scope) => (await changing()).cancelEvent(input, within(scope)),
    }),
    tool(RESTORE, {
      ...notifying,
      description: 'Take back a change to an event.',
      sentence: { joins: 'never' },
      approvalFor: ({ guests }) => ifAny(guests),
      describe: ({ title, guests }, language) => withGuests(language, say(language, 'to_restore', { title }), guests),
      complete: async (input, scope) => (await changing()).completeRestore(input, within(scope)),
      run: async (input, scope) => (await changing()).restoreEvent(input, within(scope)),
    }),
  ];
}

import { z } from 'zod';
import { builtinTool, type ExternalTool, type Needs, type Tool } from '#agent/index';
import { wallClock } from '#language/dates/calendar';
import { sayCalendar } from '#language/dates/say';
import { formatList } from '#language/formats';
import { type EffectiveSettings, refuse } from '#protocol/index';
import { brief } from './brief.ts';
import { choose, leftOut, nameOf, type Part, partCalled, partsOf } from './parts.ts';
import { say } from './say.ts';

export const GREET = 'briefing_greet';
export const READ = 'briefing_read';
export const CHOOSE = 'briefing_choose';
export const PARTS = 'briefing_parts';

/** The parts are given up on long before this, so the briefing never moves to the background. */
const SLOW_MS = 10_000;

export const isMorning = (now: Date, timeZone: string): boolean => wallClock(now, timeZone).getUTCHours() < 12;

/** A call of its own, so that it is spoken while the sources are being read. */
const greet = builtinTool({
  name: GREET,
  description: 'Greet the user with the date.',
  input: z.object({}),
  effect: 'read',
  sentence: { mayEndEarly: true },
  async run(_, { now, timeZone, language }) {
    const wall = wallClock(now, timeZone);
    const hour = wall.getUTCHours();
    const date = sayCalendar(wall, language, { weekday: 'long', day: 'numeric', month: 'long' });
    return {
      say: say(language, 'greeting', { time: hour < 12 ? 'morning' : hour < 18 ? 'afternoon' : 'evening', date }),
    };
  },
});

/** One name for each choice, though several features may share it. */
function sayParts(parts: Part[], language: string): string {
  const firsts = parts.filter((part) => part === parts.find(({ name }) => name === part.name));
  return formatList(
    language,
    firsts.map((part) => nameOf(part, language)),
  );
}

export function briefingTools({ db, features }: Needs<'db' | 'features'>, settings: () => EffectiveSettings): Tool[] {
  const read: ExternalTool<object> = {
    kind: 'external',
    name: READ,
    description: "Give the user's whole briefing for today.",
    input: z.object({}),
    effect: 'read',
    // "Good morning, set a timer" asks for no briefing.
    sentence: { mayEndEarly: true, joins: 'last' },
    slowAfterMs: SLOW_MS,
    run: (_, scope) => brief(partsOf(features), { ...scope, db, settings: settings() }),
  };
  const change = builtinTool({
    name: CHOOSE,
    description: 'Put parts into every future briefing, or leave them out.',
    input: z.object({
      parts: z.array(z.string().trim().min(1).max(60)).min(1).max(10).describe('As the user calls them.'),
      include: z.boolean(),
    }),
    effect: 'change',
    access: 'owner',
    keeps: [],
    async run({ parts, include }, { db: tx, language }) {
      const all = partsOf(features);
      const meant = parts.map(
        (words) =>
          partCalled(all, words, language) ?? refuse(say(language, 'no_such_part', { parts: sayParts(all, language) })),
      );
      for (const { name } of meant) await choose(tx, name, include);
      return {
        say: say(language, include ? 'included' : 'left_out', { parts: sayParts([...new Set(meant)], language) }),
      };
    },
  });
  const list = builtinTool({
    name: PARTS,
    description: 'Say which parts the briefing is set to include.',
    input: z.object({}),
    effect: 'read',
    async run(_, { db: tx, language }) {
      const unwanted = await leftOut(tx);
      const parts = partsOf(features).filter(({ name }) => !unwanted.includes(name));
      return { say: say(language, parts.length > 0 ? 'parts' : 'no_parts', { parts: sayParts(parts, language) }) };
    },
  });
  return [greet, read, change, list];
}

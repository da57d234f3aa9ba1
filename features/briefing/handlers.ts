import type { Needs } from '#agent/index';
import { isoDayIn } from '#language/dates/calendar';
import { usualLanguage } from '#language/detect';
import { type EffectiveSettings, type Handlers, type MethodsOf, SaysoError, usageError } from '#protocol/index';
import { choose, leftOut, nameOf, type Part, partsOf, readPart } from './parts.ts';
import type { protocol } from './protocol.ts';
import { say } from './say.ts';

/** The page asks for each part by itself, so it can wait longer than a listener. */
const PATIENCE_MS = 10_000;
const MOST_ITEMS = 20;

export function briefingHandlers(
  { db, events, features }: Needs<'db' | 'events' | 'features'>,
  settingsNow: () => EffectiveSettings,
): Handlers<MethodsOf<typeof protocol>> {
  function partWith(field: 'name' | 'title', value: string): Part {
    const parts = partsOf(features);
    const found = parts.find((part) => part[field] === value);
    if (found) return found;
    throw usageError(
      `The briefing has no part "${value}". It has ${[...new Set(parts.map((part) => part[field]))].join(', ')}.`,
    );
  }
  return {
    async 'briefing.parts'() {
      const unwanted = await leftOut(db);
      const parts = partsOf(features).map(({ name, title, setUp, topic }) => ({
        name,
        title,
        setUp,
        topic,
        isIncluded: !unwanted.includes(name),
      }));
      return { parts, today: isoDayIn(new Date(), settingsNow().timeZone) };
    },
    async 'briefing.read'({ title, language: wanted }) {
      const [part, settings, language] = [partWith('title', title), settingsNow(), usualLanguage(wanted)];
      try {
        const asker = { db, settings, language, now: new Date(), timeZone: settings.timeZone };
        const report = await readPart(part, asker, PATIENCE_MS);
        if (!report) return { state: 'not-set-up', items: [], more: 0, note: '' };
        const items = report.items.slice(0, MOST_ITEMS);
        const note = `${items.length > 0 ? '' : report.say(0)} ${report.caveat ?? ''}`.trim();
        return { state: 'ready', items, more: (report.total ?? report.items.length) - items.length, note };
      } catch (error) {
        const note =
          error instanceof SaysoError ? error.message : say(language, 'down', { parts: nameOf(part, language) });
        return { state: 'down', items: [], more: 0, note };
      }
    },
    async 'briefing.choose'({ name, isIncluded }) {
      await choose(db, partWith('name', name).name, isIncluded);
      events.changed('briefing');
      return {};
    },
  };
}

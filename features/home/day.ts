import type { DayPart } from '#agent/index';
import { isoDayIn } from '#language/dates/calendar';
import { formatFirst } from '#language/formats';
import { plain } from '#language/sentence';
import { phrase } from '#protocol/index';
import type { House } from './link/house.ts';
import { say } from './replies.ts';
import { itemsOf } from './todo.ts';

const MOST_TO_DOS = 3;
const ITEM_CHARACTERS = 100;

/** The items of Home Assistant's to-do lists that are due today, or overdue. */
export const duePart = (house: House): DayPart => ({
  name: 'todos',
  rank: 41,
  called: (language) => say(language, 'day_called'),
  title: phrase('Due in Home Assistant'),
  async read({ now, timeZone, language }) {
    if (!house.isConfigured()) return undefined;
    const link = await house.live(language);
    const lists = link.layout.devices.filter(({ domain }) => domain === 'todo');
    if (lists.length === 0) return undefined;
    const dayOf = (due: string): string => (due.includes('T') ? isoDayIn(new Date(due), timeZone) : due);
    const read = await Promise.all(
      lists.map(async (list) => ({ list, all: await itemsOf(link, list, language).catch(() => undefined) })),
    );
    const items = read.flatMap(({ list, all = [] }) =>
      all
        .filter(({ status, due }) => status !== 'completed' && due && dayOf(due) <= isoDayIn(now, timeZone))
        .map(({ summary }) => ({ label: list.name, text: plain(summary, ITEM_CHARACTERS) })),
    );
    const texts = items.map(({ text }) => text);
    const down = read.filter(({ all }) => !all).map(({ list }) => list.name);
    return {
      items,
      most: MOST_TO_DOS,
      say(count) {
        if (count > 0) return say(language, 'day_due', { items: formatFirst(language, texts, count) });
        return items.length > 0 ? say(language, 'day_count', { count: items.length }) : '';
      },
      caveat:
        down.length > 0
          ? say(language, 'unavailable', { names: formatFirst(language, down, 2), count: down.length })
          : '',
      outside: true,
    };
  },
});

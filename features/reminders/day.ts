import type { DayPart } from '#agent/index';
import { dayIn } from '#language/dates/calendar';
import { formatFirst } from '#language/formats';
import { sayClock } from '#language/schedule/say';
import { clockAtInstant } from '#language/schedule/times';
import { capitalised } from '#language/sentence';
import { phrase } from '#protocol/index';
import { say, tell } from './replies.ts';
import { kindOf, sayName } from './say.ts';
import { comingReminders, withPrivacy } from './store.ts';

const MOST_REMINDERS = 4;

/** The reminders and alarms that are still to come today. Routines are left out, since the briefing may be one. */
export const remindersPart: DayPart = {
  name: 'reminders',
  rank: 30,
  called: (language) => say(language, 'day_called'),
  title: phrase('Reminders'),
  topic: 'reminders',
  async read(asker) {
    const { db, now, timeZone, language } = asker;
    const { until } = (await import('#language/dates/zones')).spanOfDays(dayIn(now, timeZone), timeZone);
    const due = (await comingReminders(db)).filter(({ plan, dueAt }) => !plan && +dueAt < until);
    const told = (await withPrivacy(due, asker)).map((reminder) => ({
      text: reminder.isHidden || kindOf(reminder) === 'alarm' ? sayName(reminder, asker) : reminder.text,
      clock: sayClock(clockAtInstant(reminder.dueAt, timeZone), asker),
    }));
    const said = told.map((one) => tell(asker, 'day_one', one));
    return {
      items: told.map(({ text, clock }) => ({ label: clock, text: capitalised(text) })),
      most: MOST_REMINDERS,
      say(count) {
        if (count > 0) return tell(asker, 'day_some', { count: told.length, all: formatFirst(language, said, count) });
        return told.length > 0 ? tell(asker, 'day_count', { count: told.length }) : '';
      },
      outside: false,
    };
  },
};

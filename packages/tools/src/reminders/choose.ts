import { refuse } from '../everyday/refuse.ts';
import { FUNCTION_WORDS, plainWords } from '../everyday/words/request.ts';
import { listed } from '../everyday/words/sentence.ts';
import { WHICH } from './questions.ts';
import { ALARM, sayName, saySchedule } from './say.ts';
import type { StoredReminder } from './store.ts';

const MAX_OFFERED = 5;
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];
const TIME_WORDS = ['today', 'tomorrow', 'am', 'pm'];
const FILLERS = new Set([...FUNCTION_WORDS.filter((word) => !TIME_WORDS.includes(word)), 's', 'one', 'ones']);

type Listener = { now: Date; timeZone: string };

function wordsOf(text: string): string[] {
  const plain = plainWords(text.replace(/\bones?\b(?! [ap]\.?m)/gi, '')).replace(/([ap])\.m\b/g, '$1m');
  return (plain.replaceAll(':00', '').match(/\p{L}+|\p{N}+/gu) ?? [])
    .filter((word) => !FILLERS.has(word))
    .map((word) => word.replace(/(?<=...)(?:s|ing)$/, ''));
}

export function sayReminder(reminder: StoredReminder, listener: Listener): string {
  return `${sayName(reminder)} ${saySchedule(reminder, listener)}`;
}

/** Those that have every word of `which` in their kind, subject or time. "Reminder" fits them all. */
export function matchReminders(reminders: StoredReminder[], which: string, listener: Listener): StoredReminder[] {
  const byId = reminders.filter(({ id }) => id === which);
  if (byId.length > 0) return byId;
  const wanted = wordsOf(which).filter((word) => word !== 'reminder' && !PLACES.includes(word));
  const fitting = reminders.filter((reminder) => {
    const weekday = reminder.dueAt.toLocaleDateString('en-US', { timeZone: listener.timeZone, weekday: 'long' });
    const words = wordsOf(`${sayReminder(reminder, listener)} ${weekday}`);
    return wanted.every((word) => words.includes(word));
  });
  // Clearing the reminders must not take the morning's alarm, or a routine, with them.
  const plain = fitting.filter(({ plan, text }) => !plan && text !== ALARM);
  const matches = /\breminder/i.test(which) && (plain.length > 0 || wanted.length === 0) ? plain : fitting;

  const place = new RegExp(`\\b(${PLACES.join('|')}|next|last)(?: (?:one|reminder|alarm|routine)\\b|$)`, 'i');
  const word = place.exec(which)?.[1]?.toLowerCase();
  if (!word) return matches;
  const chosen = matches.at(word === 'last' ? -1 : Math.max(0, PLACES.indexOf(word)));
  return chosen ? [chosen] : [];
}

/** The one that the user means, or several if they said "all". It asks when it cannot tell. */
export function chooseReminders(reminders: StoredReminder[], which: string, listener: Listener): StoredReminder[] {
  if (reminders.length === 0) refuse('You have no reminders.');
  const matches = matchReminders(reminders, which, listener);
  if (matches.length === 0) refuse(`I can't find "${which}" among your reminders.`);
  if (
    matches.length === 1 ||
    /^(?:all|both|every (?=reminder|alarm|routine))|\b(?:all|both)(?: of them)?$/i.test(which)
  ) {
    return matches;
  }
  const offered = matches.slice(0, MAX_OFFERED).map((reminder) => sayReminder(reminder, listener));
  return refuse(`${WHICH} ${listed(matches.length > MAX_OFFERED ? [...offered, 'a later one'] : offered, 'or')}?`);
}

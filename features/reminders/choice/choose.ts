import { offer } from '#agent/index';
import { formatList } from '#language/formats';
import { sayCommon } from '#language/replies';
import { sayDay, saySchedule } from '#language/schedule/say';
import type { Phrases } from '#language/schedule/types';
import { decline, type Listener, list, Question, tell } from '../replies.ts';
import { sayReminder, sayScheduled } from '../say.ts';
import { crowdedDays, divide, type Part } from '../schedule/series.ts';
import type { NamedReminder } from '../store.ts';
import { best, findReminders, isSure, type Pointer } from './find.ts';
import { contradicts, SURE } from './likeness.ts';
import { type Match, NEAR } from './match.ts';
import { withinRequest } from './request-days.ts';

const MAX_OFFERED = 5;

export interface Asked extends Pointer {
  when?: Phrases;
  /** The id of the one that "it" means. */
  mentioned?: string;
  /** What the user picked from an offer, which takes the place of all the words. */
  chosen?: { id: string; part?: Part }[];
}

/** The reminder, or only the named occurrences of it. */
export function sayMatch({ reminder, part }: Match, listener: Listener): string {
  const { repeat } = reminder;
  const days = crowdedDays(reminder, part).map(({ from }) => sayDay(new Date(from), listener));
  const schedules = part && repeat ? divide({ ...reminder, repeat }, { part, now: listener.now }).taken : [reminder];
  const times = days.length > 0 ? days : schedules.map((schedule) => saySchedule(schedule, listener));
  return sayScheduled(reminder, list(times, listener), listener);
}

function askAmong(matches: Match[], missing: string, listener: Listener): never {
  const { language } = listener;
  const offered = matches.slice(0, MAX_OFFERED).map((match) => ({
    label: sayMatch(match, listener),
    chosen: [{ id: match.reminder.id, part: match.part }],
  }));
  const labels = offered.map(({ label }) => label);
  const options = formatList(
    language,
    matches.length > MAX_OFFERED ? [...labels, tell(listener, 'a_later_one')] : labels,
    'or',
  );
  const which =
    matches.length > 1 ? tell(listener, 'which_one', { options }) : sayCommon(language, 'did_you_mean', { options });
  throw new Question(matches.every(isSure) ? which : `${missing} ${which}`, ({ tool, arguments: input }) =>
    offer(
      tool,
      offered.map(({ label, chosen }) => ({ label, arguments: { ...input, chosen } })),
      { all: { ...input, chosen: offered.flatMap(({ chosen }) => chosen) } },
    ),
  );
}

/** The one that the user means, or several if they said "all". It asks when it cannot tell, or has only a near match. */
export async function chooseReminders(
  reminders: NamedReminder[],
  asked: Asked,
  listener: Listener & { request?: string },
): Promise<Match[]> {
  const { request = '', language } = listener;
  if (reminders.length === 0) decline(listener, 'none');
  const withId = (id?: string | null, part?: Part): Match[] =>
    reminders.filter((one) => one.id === id).map((reminder) => ({ reminder, part, score: SURE }));
  if (asked.chosen) {
    const chosen = asked.chosen.flatMap(({ id, part }) => withId(id, part));
    return chosen.length > 0 ? chosen : decline(listener, 'none_like_that');
  }

  const byId = withId(asked.mentioned ?? asked.which);
  if (asked.mentioned && byId.length === 0) decline(listener, 'none_like_that');
  const found = byId.length > 0 ? { matches: byId, isAll: false } : await findReminders(reminders, asked, { listener });
  const doubted = (match: Match): Match =>
    byId.length === 0 && contradicts(request, match.reminder.text, language) ? { ...match, score: NEAR } : match;
  const named = best(found.matches.map(doubted));
  const which = asked.which ?? asked.day ?? '';
  const [first] = named;
  if (!first) decline(listener, 'not_found', { which });

  const narrowed = await Promise.all(named.map((match) => withinRequest(match, { ...asked, request }, listener)));
  const matches = narrowed.filter((match) => match !== undefined);
  if (matches.length === 0) decline(listener, 'free_day', { reminder: sayReminder(first.reminder, listener) });
  if (matches.every(isSure) && (matches.length === 1 || found.isAll)) return matches;
  return askAmong(matches, tell(listener, 'not_found', { which }), listener);
}

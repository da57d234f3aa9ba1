import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { markStored } from '#agent/gate/marks';
import { builtinTool, type Tool } from '#agent/index';
import { json } from '#db/storable';
import type { Calendar } from '#features/calendar/index';
import { common } from '#language/matcher/index';
import { readBack } from '#language/schedule/say';
import { DAY_MS } from '#runtime/durations';
import { type Context, confirmed } from '../actions.ts';
import { decline, tell } from '../replies.ts';
import { ended } from '../say.ts';
import { insertReminder } from '../store.ts';

export const BEFORE_TOOL = 'reminder_before';
/** Some days before an all-day event, it comes at this hour and not at midnight. */
const MORNING_MS = 9 * 3_600_000;

const words = z.string().max(300);
const forModel = z.object({
  what: words.nullish().describe('Words of the event\'s title, such as "dentist".'),
  before: words.describe('How long before, such as "an hour".'),
});
const input = forModel.extend({
  when: z.union([words, z.array(words).max(10)]).optional(),
  id: z.string().max(2000).optional(),
});

export function beforeTool(calendar: Calendar, isCovered: Context['isCovered']): Tool {
  return builtinTool({
    name: BEFORE_TOOL,
    sentence: { keepsItsPlace: true },
    description: 'Remind the user some time before an event in their calendar.',
    input,
    forModel: { input: forModel, restate: (stored) => forModel.safeParse(stored).data ?? {} },
    effect: 'change',
    access: 'calendars',
    keeps: [],
    async run(given, scope) {
      const { db, conversationId, language, timeZone, now, request } = scope;
      const leadMs =
        1000 * (common.read<number>('duration', given.before, language) ?? decline(scope, 'how_long_before'));
      const {
        id: eventId,
        title,
        start,
        isAllDay,
        repeats,
      } = await calendar.choose({ tool: BEFORE_TOOL, arguments: given }, scope);
      const dueAt = new Date(+start - leadMs + (isAllDay && leadMs % DAY_MS === 0 ? MORNING_MS : 0));
      if (!(dueAt > now)) decline(scope, 'too_late');
      const [id, text, schedule] = [randomUUID(), title || tell(scope, 'event'), { dueAt, timeZone, repeat: null }];
      const sameTime = await db
        .selectFrom('reminders')
        .select('follows')
        .where('dueAt', '=', dueAt)
        .where('follows', 'is not', null)
        .execute();
      if (sameTime.some(({ follows }) => follows?.eventId === eventId))
        return { say: ended(tell(scope, 'already_set', { text, when: readBack(schedule, scope) })), outside: true };
      await insertReminder(db, { id, conversationId, text, language, schedule });
      await db
        .updateTable('reminders')
        .set({ follows: json({ eventId, start: +start }) })
        .where('id', '=', id)
        .execute();
      await markStored(db, [text], { request, outside: [text] });
      const sentences = [
        ended(tell(scope, 'reminder_set', { text, when: readBack(schedule, scope) })),
        tell(scope, 'follows'),
        ...(repeats ? [tell(scope, 'only_this_one')] : []),
      ];
      return { ...confirmed(sentences, id, schedule, { ...scope, isCovered }), outside: true };
    },
  });
}

import { z } from 'zod';
import { method } from '#protocol/method';

const reminderSchema = z.object({
  id: z.string().describe('For an unseen one, the id of its announcement.'),
  kind: z.enum(['reminder', 'routine']),
  state: z.enum(['scheduled', 'unseen']).describe('An `unseen` one has fired, and no client has acknowledged it.'),
  text: z.string().describe("Its subject, or a routine's request."),
  dueAt: z.string(),
  timeZone: z.string(),
  when: z.string().describe('In words, such as "every weekday at 7 am".'),
  repeats: z.boolean(),
  tools: z.array(z.string()).describe('All that a routine may call.'),
  announcement: z.string().nullable().describe('What an unseen one has to tell the user.'),
  conversationId: z.string(),
});
export type Reminder = z.infer<typeof reminderSchema>;

const id = z.guid('expected the id of a reminder');
const said = z.object({ say: z.string().describe('What happened, with the time read back.') });

const methods = {
  'reminder.list': method(
    'Reminders and routines: the unseen ones, then the scheduled ones, each by time.',
    { state: reminderSchema.shape.state.optional() },
    { reminders: z.array(reminderSchema) },
  ),
  'reminder.acknowledge': method(
    'Record that the user was shown these announcements, or all of them.',
    { ids: z.array(id).max(10_000).optional() },
    {},
  ),
  'reminder.change': method(
    'Give a scheduled reminder another subject, or another time in words such as "Friday at nine".',
    { id, when: z.string().optional(), text: z.string().optional() },
    said,
  ),
  'reminder.snooze': method(
    "Have a reminder that fired come again. `id` is its announcement's.",
    { id, minutes: z.number().int().min(1).max(10_080).optional() },
    said,
  ),
  'reminder.cancel': method('Cancel a scheduled reminder or routine.', { id }, said),
};

export const protocol = { methods, topics: ['reminders'], announcements: ['reminder', 'routine'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    reminders: typeof protocol;
  }
}

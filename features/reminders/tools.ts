import { z } from 'zod';
import { asksFor, asksToDelete, builtinTool, type Tool } from '#agent/index';
import type { Db } from '#db/database';
import { capitalised } from '#language/sentence';
import { refuse } from '#protocol/index';
import { type Context, cancelReminders, changeReminder, sayPlan, setReminder, snoozeReminder } from './actions.ts';
import { identifyReminder } from './identity.ts';
import { ALARM, sayReminder } from './say.ts';
import { listReminders, type Plan, withPrivacy } from './store.ts';

const MAX_SAID = 10;

/** Works out which task and tools a request would use. It reads only from the `db` that it is handed. */
export type Planner = (request: string, context: { db: Db; sessionId: string }) => Promise<Plan>;

const when = z
  .string()
  .nullish()
  .describe(
    'The user\'s own words for the time, such as "Friday at nine" or "every day at 1 pm". Never work out a date.',
  );
const which = z
  .string()
  .nullish()
  .describe('The user\'s own words for it, with any day that they named, such as "Monday\'s alarm" or "all".');
const request = z.string().describe('What to do each time, without the schedule, such as "tell me the weather".');

export function reminderTools({ isCovered, planFor }: Pick<Context, 'isCovered'> & { planFor: Planner }): Tool[] {
  return [
    builtinTool({
      name: 'reminder_set',
      sentence: { joins: 'last', takesCancel: true },
      description: 'Set a reminder or an alarm, once or repeating.',
      input: z.object({ text: z.string().nullish().describe(`What to remind the user of, or "${ALARM}".`), when }),
      effect: 'change',
      keeps: ['text'],
      identify: identifyReminder,
      describe: ({ text, when }) => `set the reminder "${text ?? ''}" for "${when ?? ''}"`,
      run: ({ text, when }, scope) =>
        setReminder({ text, when, conversationId: scope.conversationId }, { ...scope, isCovered }),
    }),
    builtinTool({
      name: 'reminder_list',
      sentence: { mayEndEarly: true, takesCancel: true },
      description: 'Say which reminders, alarms and routines are set.',
      input: z.object({ which }),
      effect: 'read',
      async run(input, scope) {
        const all = await withPrivacy(await listReminders(scope.db), scope);
        const { matchReminders } = await import('./choose.ts');
        const found = await matchReminders(all, input.which?.replace(/\breminders?\b/i, '') ?? '', scope);
        if (found.length === 0) return { say: all.length ? 'Nothing like that is set.' : 'You have no reminders.' };
        const said = found.slice(0, MAX_SAID).map((reminder) => `${capitalised(sayReminder(reminder, scope))}.`);
        if (found.length > MAX_SAID) said.push(`And ${found.length - MAX_SAID} more, which \`sayso reminders\` lists.`);
        return { say: said.join(' ') };
      },
    }),
    builtinTool({
      name: 'reminder_change',
      sentence: { joins: 'last', takesCancel: true },
      description: 'Give an existing reminder or alarm a new time or subject.',
      input: z.object({ which, when, text: z.string().nullish().describe('The new subject, if it changes.') }),
      effect: 'change',
      approval: 'after-outside-text',
      askedFor: (input, words) => asksFor(input, words),
      keeps: ['text'],
      run: (input, scope) => changeReminder(input, { ...scope, isCovered }),
    }),
    builtinTool({
      name: 'reminder_snooze',
      sentence: { takesCancel: true },
      description: 'Have the reminder or alarm that just fired come again.',
      input: z.object({ when }),
      effect: 'change',
      run: (input, scope) => snoozeReminder(input, { ...scope, isCovered }),
    }),
    builtinTool({
      name: 'reminder_cancel',
      sentence: { takesCancel: true },
      description: 'Cancel a reminder, an alarm or a routine, or skip one day of it.',
      input: z.object({ which }),
      effect: 'change',
      approval: 'after-outside-text',
      askedFor: (input, words) => asksToDelete(input.which, words),
      describe: (input) =>
        `cancel ${input.which ? `what "${input.which}" matches among your reminders` : 'your reminder'}`,
      run: (input, scope) => cancelReminders(input, { ...scope, isCovered }),
    }),
    builtinTool({
      name: 'routine_set',
      sentence: { joins: 'never' },
      description: 'Have Sayso itself carry out a request on a schedule.',
      input: z.object({ request, when }),
      effect: 'change',
      approval: 'after-outside-text',
      identify: ({ request, when }, moment) => identifyReminder({ text: request, when }, moment),
      describe: (input) => `run "${input.request}" ${input.when ?? 'on a schedule'}`,
      async run(input, scope) {
        const plan = await planFor(input.request, scope);
        if (plan.needsApproval) refuse(`That routine needs approval: call routine_grant ${sayPlan(plan)}.`);
        const { conversationId } = scope;
        return setReminder({ text: input.request, when: input.when, conversationId, plan }, { ...scope, isCovered });
      },
    }),
    builtinTool({
      name: 'routine_grant',
      sentence: { joins: 'never' },
      description: 'Set a routine that changes things. Use it only with the task and tools that routine_set named.',
      input: z.object({ request, when: z.string(), task: z.string(), tools: z.array(z.string()) }),
      effect: 'change',
      approval: 'always',
      asksAbout: 'routine',
      async identify({ request, when, task, tools }, moment) {
        const routine = await identifyReminder({ text: request, when }, moment);
        return routine && { ...routine, task, tools: tools.toSorted() };
      },
      describe: (input) => `run "${input.request}" ${input.when} without asking each time, ${sayPlan(input)}`,
      async run(input, scope) {
        const plan = await planFor(input.request, scope);
        if (plan.task !== input.task || plan.tools.toSorted().join() !== input.tools.toSorted().join()) {
          refuse(`That routine would run ${sayPlan(plan)}, which is not what was approved.`);
        }
        const { conversationId } = scope;
        return setReminder({ text: input.request, when: input.when, conversationId, plan }, { ...scope, isCovered });
      },
    }),
  ];
}

import type { z } from 'zod';
import { markStored } from '#agent/gate/marks';
import { asksFor, asksToDelete, builtinTool, type Scope, type Tool, type ToolOutput } from '#agent/index';
import type { Db } from '#db/database';
import { refuse } from '#protocol/index';
import {
  type Context,
  cancelReminders,
  changeReminder,
  readReminders,
  setReminder,
  snoozeReminder,
} from './actions.ts';
import { describeCall } from './describe.ts';
import { identifyReminder } from './identity.ts';
import { INPUTS } from './inputs.ts';
import { asking, decline } from './replies.ts';
import { sayPlan } from './say.ts';
import type { Plan } from './store.ts';

/** Works out which task and tools a request would use. It reads only from the `db` that it is handed. */
export type Planner = (request: string, context: { db: Db } & Pick<Scope, 'sessionId' | 'device'>) => Promise<Plan>;

type Name = keyof typeof INPUTS;
type InputOf<Which extends Name> = z.infer<(typeof INPUTS)[Which]['input']>;

export function reminderTools({ isCovered, planFor }: Pick<Context, 'isCovered'> & { planFor: Planner }): Tool[] {
  /** A tool whose questions leave its call pending. */
  function tool<Which extends Name>(
    name: Which,
    details: Omit<Parameters<typeof builtinTool<InputOf<Which>>>[0], 'name' | 'input' | 'run'>,
    run: (input: InputOf<Which>, context: Scope & Context) => Promise<ToolOutput>,
  ): Tool {
    const { input, forModel } = INPUTS[name];
    return builtinTool({
      ...details,
      name,
      input: input as z.ZodType as z.ZodType<InputOf<Which>>,
      forModel,
      run: (given, scope) => asking({ tool: name, arguments: given }, run(given, { ...scope, isCovered })),
    });
  }
  const described =
    (name: Name) =>
    (input: object, language: string): string =>
      describeCall({ tool: name, arguments: { ...input } }, language) ?? name;

  return [
    tool(
      'reminder_set',
      {
        sentence: { joins: 'last', takesCancel: true },
        description: 'Set a reminder or an alarm, once or repeating.',
        effect: 'change',
        ifMisheard: 'creates',
        keeps: ['text'],
        identify: identifyReminder,
        describe: described('reminder_set'),
      },
      async ({ quoted, ...input }, context) => {
        const { db, request, conversationId } = context;
        const output = await setReminder({ ...input, conversationId }, context);
        // A subject that was taken from a reply may be a document's or a message's words.
        if (quoted && input.text) await markStored(db, [input.text], { request, outside: [input.text] });
        return output;
      },
    ),
    tool(
      'reminder_list',
      {
        sentence: { mayEndEarly: true, takesCancel: true },
        description: 'Say which reminders, alarms and routines are set.',
        effect: 'read',
      },
      readReminders,
    ),
    tool(
      'reminder_change',
      {
        sentence: { joins: 'last', takesCancel: true },
        description: 'Give an existing reminder or alarm a new time or subject.',
        effect: 'change',
        approval: 'after-outside-text',
        askedFor: asksFor,
        keeps: ['text'],
        describe: described('reminder_change'),
      },
      changeReminder,
    ),
    tool(
      'reminder_snooze',
      {
        sentence: { takesCancel: true },
        description: 'Have the reminder or alarm that just fired come again.',
        effect: 'change',
      },
      snoozeReminder,
    ),
    tool(
      'reminder_cancel',
      {
        sentence: { takesCancel: true },
        description: 'Cancel a reminder, an alarm or a routine, or skip one day of it.',
        effect: 'change',
        ifMisheard: 'deletes',
        approval: 'after-outside-text',
        // An id is never the user's word.
        askedFor: ({ which, chosen }, words) => !chosen && asksToDelete(which, words),
        describe: described('reminder_cancel'),
      },
      cancelReminders,
    ),
    tool(
      'routine_set',
      {
        sentence: { joins: 'never' },
        description: 'Have Sayso itself carry out a request on a schedule.',
        effect: 'change',
        approval: 'after-outside-text',
        identify: ({ request, when }, moment) => identifyReminder({ text: request, when }, moment),
        describe: described('routine_set'),
      },
      async ({ request, when }, context) => {
        const plan = await planFor(request, context);
        // Only a model gets this far with such a plan.
        if (plan.needsApproval)
          refuse(
            `That routine needs approval: call routine_grant with the ${plan.task} task and only these tools: ${plan.tools.join(', ')}.`,
          );
        return setReminder({ text: request, when, conversationId: context.conversationId, plan }, context);
      },
    ),
    tool(
      'routine_grant',
      {
        sentence: { joins: 'never' },
        description: 'Set a routine that changes things. Use it only with the task and tools that routine_set named.',
        effect: 'change',
        approval: 'always',
        asksAbout: 'routine',
        async identify({ request, when, task, tools }, moment) {
          const routine = await identifyReminder({ text: request, when }, moment);
          return routine && { ...routine, task, tools: tools.toSorted() };
        },
        describe: described('routine_grant'),
      },
      async ({ request, when, task, tools }, context) => {
        const plan = await planFor(request, context);
        if (plan.task !== task || plan.tools.toSorted().join() !== tools.toSorted().join()) {
          decline(context, 'plan_differs', { plan: sayPlan(plan, context.language) });
        }
        return setReminder({ text: request, when, conversationId: context.conversationId, plan }, context);
      },
    ),
  ];
}

import { z } from 'zod';
import { fingerprint } from '#agent/gate/fingerprint';
import {
  builtinTool,
  type ExternalTool,
  type Needs,
  requireAccess,
  type Scope,
  type Sentences,
  type Tool,
  type ToolOutput,
} from '#agent/index';
import { formatList } from '#language/formats';
import { refuse } from '#protocol/index';
import {
  CANCEL,
  CONTROL,
  callOf,
  describeExact,
  devicesIn,
  type Exact,
  entityId,
  exactSchema,
  idsIn,
  isOpening,
  OPEN,
  STATE,
} from './calls.ts';
import { isSecuring } from './devices/kinds.ts';
import { exactOrder, exactQuestion, orderInWords, questionInWords, type Reader } from './in-words.ts';
import { addPlan, deletePlans, listPlans, MAX_PLANS, mayKnow, type Plan } from './later/plans.ts';
import { dueAtOf, sayDue } from './later/time.ts';
import type { House } from './link/house.ts';
import type { Home } from './link/link.ts';
import { type Done, obey, putBack } from './orders/carry-out.ts';
import { hasChangedSince, isSame } from './orders/restore.ts';
import { answer, MAX_ASKED_DEVICES, questionSchema } from './questions.ts';
import { say } from './replies.ts';
import { listTool, readList } from './todo.ts';

/** Connecting, and then a device's time to report. */
const SLOW_MS = 15_000;

interface Parts extends Needs<'db'> {
  house: House;
  grammar: Sentences['grammar'];
  onPlanned(): void;
}

export type Asker = Pick<Scope, 'request' | 'language' | 'device'>;

export const readerOf = (home: Home, grammar: Reader['grammar'], { request, language, device }: Asker): Reader => ({
  home,
  grammar,
  request,
  language,
  room: home.layout.areaCalled(device?.room),
});

const changeSchema = z.union([exactSchema, orderInWords]);
export type Change = Exact | z.infer<typeof orderInWords>;

const stateSchema = z.union([
  questionSchema.extend({ entities: z.array(entityId).min(1).max(MAX_ASKED_DEVICES) }),
  z.object({ planned: z.literal(true) }),
  questionInWords,
]);

const grantFor = (exact: Exact, home?: Home): 'locks' | undefined =>
  home && (devicesIn(idsIn(exact), home).some(isSecuring) || isOpening(exact, home)) ? 'locks' : undefined;

export function homeTools({ db, house, grammar, onPlanned }: Parts) {
  /** The changes of the latest turn that went unanswered. A model that tries one again gets the same answer. */
  let unanswered = { turnId: '', errors: new Map<string, unknown>() };

  const namesOf = (ids: string[]): string =>
    devicesIn(ids.slice(0, 3), house.known())
      .map(({ name }) => name)
      .join(', ');
  const describePlan = ({ call, dueAt }: Pick<Plan, 'call' | 'dueAt'>, moment: Scope) => ({
    what: describeExact(call.arguments, house.known(), moment.language),
    when: sayDue(dueAt, moment),
  });

  async function plan(
    call: Plan['call'],
    when: string,
    context: Parameters<ExternalTool['run']>[1],
  ): Promise<ToolOutput> {
    const { language, conversationId, commit } = context;
    const dueAt = dueAtOf(when, context);
    if (!dueAt || !commit || ('query' in call.arguments && call.arguments.query)) refuse(say(language, 'cannot_plan'));
    if ((await listPlans(db)).length >= MAX_PLANS) refuse(say(language, 'too_many_plans', { most: MAX_PLANS }));
    await commit((tx) => addPlan(tx, { conversationId, dueAt, call, language }), { isPartial: false });
    onPlanned();
    return { say: say(language, 'planned', describePlan({ call, dueAt }, context)), outside: false };
  }

  const changing = (name: string): Omit<ExternalTool<Change>, 'description'> => ({
    kind: 'external',
    name,
    input: changeSchema as z.ZodType<Change>,
    forModel: {
      input: orderInWords,
      restate(stored) {
        const { action = 'set', device, entities = [], amount, color, mode, query, value, when } = Object(stored);
        return {
          action,
          device: device ?? namesOf(entities),
          value: (value ?? color ?? amount ?? mode ?? query)?.toString(),
          when,
        };
      },
    },
    effect: 'change',
    // As with a deletion, a doubtful verb matters as much as a doubtful name.
    ifMisheard: 'deletes',
    refusesInOwnWords: true,
    grantFor: (input) => ('device' in input ? undefined : grantFor(input, house.known())),
    slowAfterMs: SLOW_MS,
    describe: (input, language) =>
      'device' in input
        ? say(language, 'to_do', { action: input.action, names: input.device, value: input.value ?? '' })
        : describeExact(input, house.known(), language),
    inverse({ data }) {
      const back = (data as Done | undefined)?.forClients?.changes.filter(
        ({ before, after }) => !isSame(before, after),
      );
      if (!back?.length) return undefined;
      const home = house.known();
      return home ? callOf({ back }, home) : { tool: CONTROL, arguments: { back } };
    },
    isOverturned({ data }) {
      const home = house.known();
      const { changes = [] } = (data as Done | undefined)?.forClients ?? {};
      return changes.some(({ id, after }) =>
        devicesIn([id], home).some((device) => hasChangedSince(device, home?.states.get(id) ?? after, after)),
      );
    },
    async run(input, context) {
      const { language, signal, turnId } = context;
      const link = await house.live(language);
      const exact = 'device' in input ? await exactOrder(input, readerOf(link, grammar, context)) : input;
      const devices = devicesIn(idsIn(exact), link);
      if (devices.length < idsIn(exact).length) refuse(say(language, 'gone'));
      if (devices.some(({ domain }) => domain === 'script')) await link.rereadScripts();
      requireAccess(context, grantFor(exact, link) ?? 'anyone');
      // An approval is of exact devices, as they were known when it was asked for.
      if ((name !== OPEN || 'device' in input) && isOpening(exact, link)) refuse(say(language, 'now_opens'));
      if (!('back' in exact) && exact.when)
        return plan({ tool: name, arguments: { ...exact, when: undefined } }, exact.when, context);

      if (unanswered.turnId !== turnId) unanswered = { turnId, errors: new Map() };
      const [{ errors }, key, doing] = [unanswered, fingerprint(name, exact), { link, language, signal }];
      if (errors.has(key)) throw errors.get(key);
      return ('back' in exact ? putBack(devices, exact.back, doing) : obey(devices, exact, doing)).catch(
        (error: unknown) => {
          if (link.connection.connected) errors.set(key, error);
          throw error;
        },
      );
    },
  });

  const control: ExternalTool<Change> = {
    ...changing(CONTROL),
    description: 'Change a device in the home, or several.',
    approval: 'after-outside-text',
  };
  const open: ExternalTool<Change> = {
    ...changing(OPEN),
    description: 'The same, to unlock, disarm, or open a door.',
    approval: 'each-time',
    asksAbout: 'opening',
    access: 'locks',
    followsUp: true,
  };
  const state: ExternalTool<z.infer<typeof stateSchema>> = {
    kind: 'external',
    name: STATE,
    description: 'Say how devices are, or what sensors read.',
    input: stateSchema,
    forModel: {
      input: questionInWords,
      restate(stored) {
        const { device, entities = [], is } = Object(stored);
        return { device: device ?? namesOf(entities), is };
      },
    },
    effect: 'read',
    refusesInOwnWords: true,
    slowAfterMs: SLOW_MS,
    sentence: { mayEndEarly: true },
    async run(input, context) {
      const { language } = context;
      if ('planned' in input) {
        const plans = (await listPlans(db))
          .filter((one) => mayKnow(one, context.device))
          .map((one) => say(language, 'planned', describePlan(one, context)));
        return { say: plans.slice(0, 10).join(' ') || say(language, 'nothing_planned'), outside: false };
      }
      const link = await house.live(language);
      const asked = 'device' in input ? await exactQuestion(input, readerOf(link, grammar, context)) : input;
      const devices = devicesIn(asked.entities, link);
      if (devices.some(isSecuring)) requireAccess(context, 'locks');
      const [first = refuse(say(language, 'gone'))] = devices;
      return first.domain === 'todo' ? readList(link, first, language) : answer(devices, asked, link, language);
    },
  };
  const cancel = builtinTool({
    name: CANCEL,
    description: 'Cancel changes that were planned for later.',
    input: z.object({ ids: z.array(z.guid()).min(1).max(MAX_PLANS) }),
    effect: 'change',
    keeps: [],
    async run({ ids }, context) {
      const { language } = context;
      const plans = (await listPlans(context.db)).filter((one) => ids.includes(one.id) && mayKnow(one, context.device));
      if (plans.length === 0) refuse(say(language, 'nothing_planned'));
      await deletePlans(
        context.db,
        plans.map(({ id }) => id),
      );
      return {
        say: say(language, 'cancelled', {
          what: formatList(
            language,
            plans.map((one) => describePlan(one, context).what),
          ),
        }),
      };
    },
  });
  return { control, open, state, list: listTool(house) as Tool, cancel };
}

export type HomeTools = ReturnType<typeof homeTools>;

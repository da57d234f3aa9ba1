import { fingerprint } from '#agent/gate/fingerprint';
import { call, fallback, type Meaning, question, type ReadingContext } from '#agent/index';
import { formatList } from '#language/formats';
import { CANCEL, describeExact, idsIn, STATE } from '../calls.ts';
import type { Thing } from '../devices/select.ts';
import { listPlans, mayKnow, type Plan } from '../later/plans.ts';
import { dueAtOf } from '../later/time.ts';
import type { Home } from '../link/link.ts';
import { askedAbout } from '../questions.ts';
import { say } from '../replies.ts';
import { lastCalls, surroundingsOf } from './pointing.ts';

export interface Cancelling {
  thing?: Thing;
  /** "Never mind", which is only ever about the last request. */
  retracts?: true;
}

const cancelling = (plans: Plan[]): Meaning =>
  plans.length > 0 ? { ...call(CANCEL, { ids: plans.map(({ id }) => id) }), rank: 0.1 } : undefined;

/** The plans that the last request made. Of several equal ones, that is the one whose time fits its words best. */
function justPlanned(plans: Plan[], context: ReadingContext): Plan[] {
  return lastCalls(context).flatMap(({ exact }) => {
    if (!('when' in exact) || !exact.when) return [];
    const { when, ...order } = exact;
    const distance = ({ dueAt }: Plan): number => Math.abs(Number(dueAt) - Number(dueAtOf(when, context)));
    return plans
      .filter((plan) => fingerprint('', plan.call.arguments) === fingerprint('', order))
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, 1);
  });
}

/** What a request to call off planned changes means. */
export async function cancel({ thing, retracts }: Cancelling, home: Home, context: ReadingContext): Promise<Meaning> {
  const { db, device, conversationId, previous, language } = context;
  const plans = (await listPlans(db)).filter((plan) => mayKnow(plan, device));
  if (!thing && !retracts) return cancelling(plans) ?? fallback(call(STATE, { planned: true }));
  if (thing && !thing.it) {
    const named = askedAbout({}, thing, surroundingsOf(home, context))?.devices.map(({ id }) => id);
    return cancelling(plans.filter((plan) => idsIn(plan.call.arguments).some((id) => named?.includes(id))));
  }
  const own = plans.filter((plan) => plan.conversationId === conversationId);
  const latest = cancelling(justPlanned(own, context));
  const mayMeanAnother = previous?.pending ?? previous?.calls.some(({ tool }) => tool !== STATE);
  if (latest || retracts || mayMeanAnother || own.length === 0) return latest;
  // Other talk has come between, so "cancel that" may or may not be about them.
  const options = own.map(({ id, call: { arguments: exact } }) => ({
    label: describeExact(exact, home, language),
    calls: [{ tool: CANCEL, arguments: { ids: [id] } }],
  }));
  const what = formatList(
    language,
    options.map(({ label }) => label),
  );
  const all = [{ tool: CANCEL, arguments: { ids: own.map(({ id }) => id) } }];
  return fallback(
    question(say(language, 'shall_cancel', { what }), { tool: CANCEL, arguments: {}, options, all, together: true }),
  );
}

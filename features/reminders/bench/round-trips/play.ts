import fc from 'fast-check';
import type { ToolCall } from '#agent/index';
import { understanding } from '#agent/sentences/understand';
import { wallClock } from '#language/dates/calendar';
import { fold } from '#language/matcher/index';
import { allWithin } from '#language/schedule/occurrences';
import { SaysoError } from '#protocol/index';
import type { Judged, Verdict } from '../../../../bench/sentences/tally.ts';
import { resolveSchedule } from '../../schedule/resolve.ts';
import { reminderSentences } from '../../sentences/commands.ts';
import { expected, type Plan, plans } from './plans.ts';
import { type Pick, SPEAKERS } from './speakers.ts';

const COMPARED_TIMES = 6;

const trips = fc.record({
  plan: plans,
  language: fc.constantFrom(...(Object.keys(SPEAKERS) as (keyof typeof SPEAKERS)[])),
  timeZone: fc.constantFrom('Europe/Berlin', 'America/New_York', 'Pacific/Auckland'),
  minutes: fc.noBias(fc.nat(2 * 365 * 1440)),
  choices: fc.infiniteStream(fc.noBias(fc.nat(10_000))),
});
type Trip = typeof trips extends fc.Arbitrary<infer Value> ? Value : never;

const understand = understanding([reminderSentences(async () => ({ task: '', tools: [], needsApproval: false }))], {
  allows: () => true,
  rulesOf: () => ({ joins: 'last' }),
});

function inWords({ plan, language, choices }: Trip): { text: string; subject: string } {
  const upTo = (count: number): number => choices.next().value % count;
  const pick: Pick = (...options) => options[upTo(options.length)] as (typeof options)[number];
  const speaker = SPEAKERS[language](pick);
  const subject = speaker.subject(2 + upTo(30), upTo(7), { month: 1 + upTo(12), date: 1 + upTo(28) });
  if ('inMinutes' in plan) return { subject, text: speaker.request(subject, speaker.delay(plan.inMinutes)) };
  const [days, times] = [speaker.days(plan.days), speaker.times(plan.times)];
  const when = [pick(`${days} ${times}`, `${times} ${days}`), plan.until ? speaker.until(plan.until) : []].flat();
  return { subject, text: speaker.request(subject, when.join(' ')) };
}

async function verdictOn(
  { text, when }: ToolCall['arguments'],
  { subject, plan }: { subject: string; plan: Plan },
  moment: { now: Date; timeZone: string; language: string },
): Promise<Verdict> {
  const { now, timeZone } = moment;
  const schedule = await resolveSchedule(when as string, moment).catch((error: unknown) => {
    if (!(error instanceof SaysoError)) throw error;
  });
  if (!schedule || !text) return 'asked';
  const times = allWithin(schedule, { from: 0, until: Infinity }, COMPARED_TIMES).map((at) => wallClock(at, timeZone));
  const wanted =
    'inMinutes' in plan
      ? [wallClock(new Date(now.getTime() + plan.inMinutes * 60_000), timeZone)]
      : expected(plan, wallClock(now, timeZone), COMPARED_TIMES);
  return fold(text as string) === fold(subject) && times.join() === wanted.join() ? 'right' : 'harmful';
}

/** Puts random schedules and subjects into words, and judges what Sayso would set. */
export async function roundTrips({ seed, count }: { seed: number; count: number }): Promise<Omit<Judged, 'unread'>[]> {
  const judged: Omit<Judged, 'unread'>[] = [];
  for (const trip of fc.sample(trips, { seed, numRuns: count })) {
    const { plan, timeZone, minutes } = trip;
    const { text, subject } = inWords(trip);
    const now = new Date(Date.UTC(2027, 0) + minutes * 60_000);
    const command = await understand(text, { now, timeZone, language: 'en' } as never);
    const [call] = command && 'calls' in command ? command.calls : [];
    const moment = { now, timeZone, language: command?.language ?? 'en' };
    const verdict = call ? await verdictOn(call.arguments, { subject, plan }, moment) : command ? 'asked' : 'deferred';
    judged.push({ text, verdict, note: `${now.toISOString()} ${timeZone} ${JSON.stringify(call?.arguments) ?? ''}` });
  }
  return judged;
}

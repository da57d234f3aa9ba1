import type { ToolOutput } from '#agent/index';
import { formatNumber } from '#language/formats';
import { oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import type { Device } from '../devices/layout.ts';
import { nameAll, report } from '../devices/report.ts';
import { membersOf, type State, snapshotOf, stateOf } from '../devices/state.ts';
import type { Link } from '../link/link.ts';
import { say } from '../replies.ts';
import type { Order, OutOfRange, Step } from './order.ts';
import { type Change, hasChangedSince, isSame, stepBack } from './restore.ts';
import { type Outcome, send } from './send.ts';
import { stepFor } from './steps.ts';

/** What a receipt holds. A model is not shown `forClients`. */
export interface Done {
  forClients: { changes: Change[]; unanswered: string[] };
}

/** Why a device was not changed. Each is a reply. */
type Miss = Exclude<Outcome, 'done'> | 'unavailable' | 'cannot' | 'changed_since';
type Plan = Step | OutOfRange | Miss;

interface Doing {
  link: Link;
  language: string;
  signal: AbortSignal;
}

/** They have no state that says what they did. */
const RUN = ['scene', 'script', 'button', 'input_button'];

/** The devices whose states a change to this one alters, and an undo puts back. */
function touchedBy(device: Device, { layout, states }: Link): Device[] {
  const members = membersOf(stateOf(states, device.id))?.map((id) => layout.byId.get(id));
  if (RUN.includes(device.domain)) return members?.filter((member) => member !== undefined) ?? [];
  return members?.every((member) => member !== undefined) ? members : [device];
}

function sayMissed(plans: Map<Device, Plan>, language: string): string[] {
  const byReason = new Map<string, Device[]>();
  for (const [device, plan] of plans) {
    const reason =
      typeof plan === 'string' ? plan : 'calls' in plan ? undefined : `out_of_range ${plan.least} ${plan.most}`;
    if (reason && !byReason.get(reason)?.push(device)) byReason.set(reason, [device]);
  }
  return [...byReason].map(([reason, devices]) => {
    const [key = '', ...range] = reason.split(' ');
    const [least, most] = range.map((bound) => formatNumber(language, Number(bound)));
    return say(language, key, { names: nameAll(devices, language), count: devices.length, least, most });
  });
}

async function carryOut(
  devices: Device[],
  planFor: (device: Device, state: State) => Plan | undefined,
  { link, language, signal }: Doing,
): Promise<ToolOutput> {
  const now = (id: string): State => stateOf(link.states, id);
  const plans = new Map<Device, Plan>();
  const steps = new Map<string, Step>();
  for (const device of devices) {
    const plan = now(device.id).state === 'unavailable' ? 'unavailable' : (planFor(device, now(device.id)) ?? 'cannot');
    plans.set(device, plan);
    if (typeof plan === 'object' && 'calls' in plan) steps.set(device.id, plan);
  }
  const touched = devices.filter(({ id }) => steps.has(id)).flatMap((device) => touchedBy(device, link));
  const before = new Map(touched.map(({ id }) => [id, now(id)]));

  const outcomes = await send(link, steps, signal);
  const done = devices.filter(({ id }) => outcomes.get(id) === 'done');
  for (const device of devices) {
    const outcome = outcomes.get(device.id);
    if (outcome && outcome !== 'done') plans.set(device, outcome);
  }
  // A group is on once any of its members is.
  const absent = done.flatMap((device) => touchedBy(device, link)).filter(({ id }) => now(id).state === 'unavailable');
  for (const member of absent) plans.set(member, 'unavailable');
  const missed = sayMissed(plans, language);
  if (done.length === 0) refuse(missed.join(' '));

  const ran = done.filter(({ domain }) => RUN.includes(domain));
  const changed = done.filter((device) => !ran.includes(device));
  const sentences = [
    ran.length > 0 && say(language, 'ran', { names: nameAll(ran, language) }),
    report(changed, now, language),
  ];
  const data: Done = {
    forClients: {
      changes: [...before].map(([id, state]) => ({ id, before: snapshotOf(state), after: snapshotOf(now(id)) })),
      unanswered: [...plans].flatMap(([{ id }, plan]) => (plan === 'silent' || plan === 'unavailable' ? id : [])),
    },
  };
  return { say: [...sentences, ...missed].filter(Boolean).join(' '), data, outside: false };
}

interface Found {
  title: string;
  media_content_id: string;
  media_content_type: string;
  can_play: boolean;
}

/** The first player searches its own library, and all of them play what it finds. */
async function play(devices: Device[], order: Order, doing: Doing): Promise<ToolOutput> {
  const { link, language } = doing;
  const searcher = devices.find((device) => stepFor(device, stateOf(link.states, device.id), order));
  if (!searcher) return carryOut(devices, () => undefined, doing);
  const { result } = await link.connection
    .sendMessagePromise<{ result: Found[] }>({
      type: 'media_player/search_media',
      entity_id: searcher.id,
      search_query: order.query ?? '',
    })
    .catch(() => refuse(say(language, 'refused', { names: searcher.name, count: 1 })));
  const found = result.find((one) => one.can_play) ?? refuse(say(language, 'nothing_found', { query: order.query }));
  const { title, media_content_id, media_content_type } = found;
  const output = await carryOut(
    devices,
    (device, state) => {
      const step = stepFor(device, state, order);
      return step && { ...step, calls: [['media_player.play_media', { media_content_id, media_content_type }]] };
    },
    doing,
  );
  return {
    ...output,
    say: `${say(language, 'found', { title: oneLine(title).slice(0, 200) })} ${output.say}`,
    outside: true,
  };
}

/** Says what the devices report afterwards, and names those that did not follow. It refuses if none did. */
export async function obey(devices: Device[], order: Order, doing: Doing): Promise<ToolOutput> {
  if (order.action === 'play') return play(devices, order, doing);
  const output = await carryOut(devices, (device, state) => stepFor(device, state, order), doing);
  const isSkip = order.action === 'next' || order.action === 'previous';
  return isSkip
    ? { ...output, say: `${say(doing.language, 'skipped', { action: order.action })} ${output.say}` }
    : output;
}

/** Puts devices back as they were, but for those that have been changed since. */
export function putBack(devices: Device[], changes: Change[], doing: Doing): Promise<ToolOutput> {
  const byId = new Map(changes.map((change) => [change.id, change]));
  function planFor(device: Device, state: State): Plan | undefined {
    const { before, after } = byId.get(device.id) as Change;
    if (isSame(state, before)) return { calls: [], reached: () => true };
    return hasChangedSince(device, state, after) ? 'changed_since' : stepBack(device, state, before);
  }
  return carryOut(devices, planFor, doing);
}

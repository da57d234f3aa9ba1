import type { Device } from '../devices/layout.ts';
import { type Circumstances, type Selection, select, type Thing } from '../devices/select.ts';
import { membersOf, type State, stateOf } from '../devices/state.ts';
import type { Home } from '../link/link.ts';
import { quantityOf } from './levels.ts';
import type { Action, Order } from './order.ts';
import { stepFor, suits } from './steps.ts';

export interface Surroundings extends Pick<Circumstances, 'room' | 'recent'> {
  home: Home;
  /** Limits the devices to these, which Sayso has just asked about. */
  among?: string[];
}

/** What "everything" takes in. A plug may feed the fridge, so it has to be named. */
const EVERYTHING = ['light', 'fan', 'player'];
/** What a room by itself stands for: "turn off the kitchen". */
const OF_ROOM: Partial<Record<Action, string>> = { on: 'light', off: 'light', pause: 'player', resume: 'player' };
const MODES: Record<string, string> = { heating: 'heat', cooling: 'cool' };
/** "The temperature" is a sensor's in a question, and a thermostat's here. */
const CONTROLLED: Record<string, string> = { temperature: 'thermostat', humidity: 'humidifier' };

export const circumstancesOf = ({ home: { layout, states }, room, recent }: Surroundings) => ({
  layout,
  room,
  recent,
  membersOf: ({ id, domain }: Device) => (domain === 'scene' ? undefined : membersOf(stateOf(states, id))),
});

function preferences(order: Order, thing: Thing, stateNow: (device: Device) => State): Circumstances['prefers'] {
  const { action } = order;
  const isPlayer = ({ domain }: Device): boolean => domain === 'media_player';
  const isIn = (state: string) => (device: Device) => !isPlayer(device) || stateNow(device).state === state;
  const isRelative = action === 'up' || action === 'down';
  return [
    // "Open the door" is the door's motor, if it has one, and not its lock.
    ({ domain }) => domain !== 'lock',
    (device) => stateNow(device).state === 'unavailable' || stepFor(device, stateNow(device), order) !== undefined,
    ...(action === 'on' || thing.all || (thing.plural && thing.kind)
      ? []
      : [isIn(action === 'resume' ? 'paused' : 'playing')]),
    // "Brighter" is about the lights that are on.
    ...(isRelative ? [(device: Device) => stateNow(device).state !== 'off'] : []),
  ];
}

type Meant = Selection & { order: Order };

/** Two sentences that mean the same must give the same order, whether or not they say which number they change. */
function settled(order: Order, devices: Device[]): Order {
  const isLevel = ['set', 'up', 'down'].includes(order.action) && !order.color && !order.mode;
  const [only, another] = new Set(devices.map(({ domain }) => quantityOf(domain)));
  return { ...order, of: isLevel && !another ? only : undefined };
}

/** The devices that an order is for, and the order as it applies to them. */
export function meantBy(given: Order, said: Thing, surroundings: Surroundings): Meant | undefined {
  const mayBeRoom = said.words && !said.kind && !said.named;
  // Nearly anything can be turned on or off, so there a stray word of a room's name is not enough.
  const isRoom = given.action === 'on' || given.action === 'off' ? 'noun' : true;
  return (
    meantAs(given, said, surroundings) ?? (mayBeRoom ? meantAs(given, { ...said, isRoom }, surroundings) : undefined)
  );
}

function meantAs(given: Order, said: Thing, surroundings: Surroundings): Meant | undefined {
  const { home, among } = surroundings;
  const { action } = given;
  const isUnnamed = !said.named && (!said.words || said.isRoom) && !said.kind && !said.it;
  const isEverything = isUnnamed && said.all && (action === 'on' || action === 'off');
  // A bare "both" points back at two things, and never means the whole house.
  if (isEverything && said.both) return undefined;
  const kind = isUnnamed && !isEverything && !among ? OF_ROOM[action] : said.kind;
  const thing = { ...said, kind: CONTROLLED[kind ?? ''] ?? kind };
  const mode = action === 'on' ? MODES[kind ?? ''] : undefined;
  const order = mode ? { ...given, mode } : given;
  // "Turn up the air conditioning" may mean colder.
  if (kind === 'cooling' && !order.of && (action === 'up' || action === 'down')) return undefined;
  const isKnownWhat =
    order.of ?? order.color ?? order.mode ?? (said.place || said.isRoom ? undefined : surroundings.recent?.length);
  if (isUnnamed && !among && !isKnownWhat && ['set', 'up', 'down', 'start', 'stop', 'open', 'close'].includes(action))
    return undefined;

  const accepts = (device: Device): boolean =>
    suits(device, order) &&
    (!MODES[kind ?? ''] ||
      (stateOf(home.states, device.id).attributes.hvac_modes?.includes(MODES[kind ?? '']) ?? true)) &&
    (!among || among.includes(device.id)) &&
    (!isEverything || (device.domain !== 'switch' && EVERYTHING.some((one) => device.kinds.has(one))));
  const prefers = preferences(order, thing, ({ id }) => stateOf(home.states, id));
  const selection = select(thing, { ...circumstancesOf(surroundings), accepts, prefers });
  return selection && { ...selection, order: settled(order, selection.devices) };
}

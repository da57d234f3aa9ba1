import { WIDER } from './kinds.ts';
import type { Area, Device, Layout } from './layout.ts';
import { alikeTo, readAs } from './words.ts';

/** How a sentence points at devices. With nothing set, it leaves them to the circumstances. */
export interface Thing {
  /** A whole name or alias. */
  named?: string;
  /** Some words of the names of the device and its area. */
  words?: string[];
  kind?: string;
  place?: string;
  plural?: boolean;
  all?: boolean;
  both?: true;
  here?: boolean;
  /** "It" or "them". */
  it?: boolean;
  /** The words are some of a room's name. With `noun`, they have to say what sort of room: "the deck", but not "the sun". */
  isRoom?: boolean | 'noun';
  /** "The heating" is any thermostat, and not only one that is named like a heater. */
  loosely?: boolean;
  except?: Thing;
}

export interface Circumstances {
  layout: Layout;
  /** Where the request was heard. */
  room?: Area;
  /** The devices that were just spoken of. */
  recent?: string[];
  /** Whether the request makes sense for a device at all. */
  accepts(device: Device): boolean;
  /** Tests that each leave only those which pass, if any do, once the words and the room have had their say. */
  prefers?: ((device: Device) => boolean)[];
  /** Undefined unless it is a group. */
  membersOf(device: Device): string[] | undefined;
  /** A question may be about the whole house, and about several devices where it named one. */
  isQuestion?: boolean;
}

export interface Selection {
  devices: Device[];
  /** Only one of them, or those of one room, is meant. */
  isAmbiguous: boolean;
  /** Of several readings of the same words, the one with the highest counts. Above zero, it named a device or a place. */
  fit: number;
}

const FIT = { inRoom: 0.5, named: 0.4, placed: 0.3, worded: 0.2, implied: -0.2, partly: -0.3 };
/** The singular of these means all that a room has. */
const COLLECTIVE = ['light', 'blind', 'curtain', 'shading', 'heating', 'cooling'];
/** These are often a part of something else, as "Dishwasher child lock" is, so some of a name does not mean them. */
const PARTS = ['light', 'switch', 'input_boolean', 'scene', 'script', 'button', 'input_button', 'group'];

const narrowed = (devices: Device[], test: (device: Device) => boolean): Device[] => {
  const passing = devices.filter(test);
  return passing.length > 0 ? passing : devices;
};

const isPlain = (word: string): boolean => ['generic', 'function_word'].some((rule) => readAs(rule, word).length > 0);

const has = ({ names, area }: Device, word: string): boolean =>
  area?.words.has(word) || names.some((name) => name.includes(word));

const meansAny = (word: string, isIt: (one: string) => unknown): boolean => [word, ...alikeTo(word)].some(isIt);

const isOfArea = ({ area }: Device, word: string): boolean => meansAny(word, (one) => area?.words.has(one));

/** Whether one of its names says no more than the request did, but for where it is and what it is. */
function isCovered({ names, area, kinds }: Device, { words = [], kind }: Thing): boolean {
  const isOwnKind = (word: string): boolean =>
    readAs<Thing>('kind', word).some((one) => kinds.has(one.kind ?? '') && (kind || one.kind === 'switch'));
  const isSaid = (word: string): boolean =>
    meansAny(word, (one) => words.includes(one)) || area?.words.has(word) || isPlain(word) || isOwnKind(word);
  return names.some((name) => name.every(isSaid));
}

function worded(pool: Device[], thing: Thing, isQuestion?: boolean): Device[] {
  const { words = [], kind } = thing;
  const isOwn = (device: Device, word: string): boolean => has(device, word) || device.given.includes(word);
  const literal = pool.filter((device) => words.every((word) => isOwn(device, word)));
  const found =
    literal.length > 0
      ? literal
      : pool.filter((device) => words.every((word) => isOwn(device, word) || device.implied.includes(word)));
  if (thing.isRoom) {
    const isNoun = ({ area }: Device, word: string): boolean => meansAny(word, (one) => area?.nouns.includes(one));
    return found.filter(
      (device) =>
        words.every((word) => isOfArea(device, word)) &&
        (thing.isRoom !== 'noun' || words.some((word) => isNoun(device, word))),
    );
  }
  if (kind) return found;
  const namesIt = (device: Device): boolean => words.some((word) => !isOfArea(device, word) && !isPlain(word));
  return found.filter(
    (device) => namesIt(device) && (isQuestion || !PARTS.includes(device.domain) || isCovered(device, thing)),
  );
}

/** Every device that the words fit, wherever the request was heard. */
function fitting(thing: Thing, { layout, accepts, room, isQuestion }: Circumstances): Device[] {
  const { named, words, kind, place, here } = thing;
  const isThere = ({ area }: Device): boolean =>
    (!place || area?.places.has(place) === true) && (!here || !room || area === room);
  const lists = [
    named ? layout.called(named) : layout.devices,
    ...(words ?? []).map((word) => layout.byWord.get(word) ?? []),
  ];
  if (place) lists.push(layout.byPlace.get(place) ?? []);
  const ofKind = (one?: string): Device[] => {
    // Each of these holds every device that fits, so only the shortest is looked through.
    const holding = one && !named ? [...lists, layout.byKind.get(one) ?? []] : named ? lists.slice(0, 1) : lists;
    const pool = holding.reduce((shortest, list) => (list.length < shortest.length ? list : shortest));
    const some = pool.filter((device) => (!one || device.kinds.has(one)) && isThere(device) && accepts(device));
    return words ? worded(some, thing, isQuestion) : some;
  };
  const wider = WIDER[kind ?? ''];
  if (!wider) return ofKind(kind);
  // What the room has comes first, even if the word fits something elsewhere more closely.
  const isNear = ({ area }: Device): boolean => !place && !words && !thing.all && room !== undefined && area === room;
  const [own = [], others = []] = (thing.loosely ? [wider, kind] : [kind, wider]).map(ofKind);
  return own.some(isNear) || (own.length > 0 && !others.some(isNear)) ? own : others;
}

/** Nothing is left if the exception fits none of the devices, since it has then been misread. */
function without(devices: Device[], except: Thing, { layout, membersOf }: Circumstances): Device[] {
  if (except.it) return [];
  const anywhere = { layout, membersOf, accepts: () => true, isQuestion: true };
  const spared = new Set([except, { ...except, isRoom: true }].flatMap((one) => fitting(one, anywhere)));
  for (const device of spared)
    for (const member of membersOf(device) ?? []) spared.add(layout.byId.get(member) ?? device);
  const left = devices.filter((device) => !spared.has(device) && !membersOf(device));
  return devices.some((device) => spared.has(device)) ? left : [];
}

/** The devices that a request means, or those that it could mean. Undefined if there are none. */
export function select(thing: Thing, circumstances: Circumstances): Selection | undefined {
  const { room, recent = [], prefers = [], membersOf, isQuestion } = circumstances;
  const { named, words, kind, place, plural, all, here } = thing;
  let devices = fitting(thing, circumstances);
  if (thing.except) devices = without(devices, thing.except, circumstances);
  const isLeftOpen = !named && !words && !place && !all && !here;
  const again = isLeftOpen && (thing.it || !kind) ? devices.filter(({ id }) => recent.includes(id)) : [];
  if (again.length > 0) return { devices: again, isAmbiguous: false, fit: FIT.implied };
  if (thing.it || devices.length === 0) return undefined;

  const isSeveral = plural || all;
  if (words && !isSeveral && !thing.isRoom)
    devices = narrowed(devices, (device) => isCovered(device, thing) && words.every((word) => has(device, word)));
  // A group would reach into other rooms, or count its members twice.
  if (!named) devices = narrowed(devices, (device) => !membersOf(device));
  // "The outdoor lights" are so wherever they are, but "the bedroom lights" are those of one bedroom.
  const isTrait = words?.some((word) => devices.every((device) => !isOfArea(device, word)));
  const isWhole = all || (plural && thing.except !== undefined && !room) || place !== undefined || (plural && isTrait);
  if (room && !isWhole) devices = narrowed(devices, ({ area }) => area === room);
  const isInRoom = room !== undefined && devices.every(({ area }) => area === room);
  for (const test of prefers) devices = narrowed(devices, test);
  if (isLeftOpen && !isSeveral && !isInRoom) devices = narrowed(devices, ({ id }) => recent.includes(id));

  const isOnePlace = devices.every(({ area }) => area && area === devices[0]?.area);
  const isTogether =
    isSeveral || (!named && !isTrait && (!kind ? !words || Boolean(thing.isRoom) : COLLECTIVE.includes(kind)));
  const isAmbiguous = devices.length > 1 && !isQuestion && !(isTogether && (isWhole || isOnePlace));
  if (named) return { devices, isAmbiguous, fit: FIT.named };
  const unworded = place ? FIT.placed : kind && isInRoom && !all ? FIT.inRoom : FIT.implied;
  return { devices, isAmbiguous, fit: words ? (kind && !thing.isRoom ? FIT.worded : FIT.partly) : unworded };
}

import { fold, type KnownName } from '#language/matcher/index';
import { isSensor, kindsOf } from './kinds.ts';
import { givenWords, impliedWords } from './other-words.ts';
import { domainOf } from './state.ts';
import type { Wiring } from './ways-in.ts';
import { readAs, wordsIn } from './words.ts';

/** What Home Assistant says of a home. The first of `names` is the one to use, and the others are aliases. */
export interface Described {
  floors: { id: string; names: string[] }[];
  areas: { id: string; names: string[]; floor?: string }[];
  devices: { id: string; names: string[]; deviceClass?: string; platform?: string; area?: string }[];
  /** What a request may come from: any piece of hardware, and each satellite's entity. */
  speakers?: { id: string; name: string; area?: string }[];
  /** By the id of each relay. */
  wiring?: Record<string, Wiring>;
}

export interface Area {
  id: string;
  name: string;
  words: Set<string>;
  /** The word of each name that says what sort of room it is, as "bedroom" does in "Master Bedroom 2". */
  nouns: string[];
  /** The places that it is or lies in. */
  places: Set<string>;
}

/** An entity that is exposed to Assist. */
export interface Device {
  id: string;
  domain: string;
  name: string;
  deviceClass?: string;
  platform?: string;
  area?: Area;
  kinds: Set<string>;
  /** The words of each of its names. */
  names: string[][];
  /** Further words for it. See `other-words.ts`. */
  given: string[];
  implied: string[];
}

export type Layout = ReturnType<typeof layoutOf>;

/** "Front Yard" is also "frontyard". */
const withJoined = (words: string[]): string[] => (words.length === 2 ? [...words, words.join('')] : words);

function indexOf(devices: Device[], keysOf: (device: Device) => Iterable<string>): Map<string, Device[]> {
  const index = new Map<string, Device[]>();
  for (const device of devices)
    for (const key of new Set(keysOf(device))) if (!index.get(key)?.push(device)) index.set(key, [device]);
  return index;
}

/** Indexes a home for matching. */
export function layoutOf({ floors, areas: described, devices: listed, speakers = [], wiring = {} }: Described) {
  const floorsById = new Map(floors.map((floor) => [floor.id, floor]));
  const areas = new Map<string, Area>();
  const areasByName = new Map<string, Area>();
  const placeNames: KnownName[] = floors.flatMap(({ id, names }) =>
    names.map((name) => ({ name, value: `floor ${id}` })),
  );
  for (const { id, names, floor } of described) {
    const floorNames = floorsById.get(floor ?? '')?.names ?? [];
    const area = {
      id,
      name: names[0] ?? id,
      words: new Set([...names, ...floorNames].flatMap((name) => withJoined(wordsIn(name)))),
      nouns: names.flatMap(
        (name) => wordsIn(name).findLast((word) => !/^\d/.test(word) && readAs('any_room', word).length === 0) ?? [],
      ),
      places: new Set([
        `area ${id}`,
        `floor ${floor}`,
        ...[...names, ...floorNames].flatMap((name) => readAs('storey', name)),
      ]),
    };
    areas.set(id, area);
    for (const name of names) areasByName.set(fold(name), area);
    placeNames.push(...names.map((name) => ({ name, value: `area ${id}` })));
  }

  const devices = listed.map((one): Device => {
    const [area, kinds, name] = [areas.get(one.area ?? ''), kindsOf(one), one.names[0] ?? one.id];
    const device = { ...one, domain: domainOf(one.id), name, area, kinds, names: one.names.map(wordsIn) };
    return { ...device, given: givenWords(device), implied: [] };
  });
  const byName = indexOf(devices, ({ names }) => names.map((words) => words.join(' ')));
  /** The device in the same area whose name is the longest start of this one's. */
  const ownerOf = ({ names: [words = []], area }: Device): Device | undefined =>
    words
      .flatMap((_, length) => byName.get(words.slice(0, length).join(' ')) ?? [])
      .findLast((other) => other.area === area && !isSensor(other));
  for (const device of devices) device.implied = impliedWords(device, isSensor(device) ? ownerOf(device) : undefined);
  const byWord = indexOf(devices, ({ names, given, implied, area }) => [
    ...names.flat(),
    ...given,
    ...implied,
    ...(area?.words ?? []),
  ]);

  return {
    devices,
    wiring,
    byId: new Map(devices.map((device) => [device.id, device])),
    /** The devices that have this name or alias. */
    called: (name: string): Device[] => byName.get(wordsIn(name).join(' ')) ?? [],
    areaCalled: (name?: string | null): Area | undefined => areasByName.get(fold(name ?? '')),
    speakerWithId(id: string): { name: string; room?: string } | undefined {
      const speaker = speakers.find((one) => one.id === id);
      return speaker && { name: speaker.name, room: areas.get(speaker.area ?? '')?.name };
    },
    deviceNames: [...new Set(listed.flatMap(({ names }) => names))],
    placeNames,
    vocabulary: new Set([...byWord.keys(), ...[...areas.values()].flatMap(({ words }) => [...words])]),
    byWord,
    byKind: indexOf(devices, ({ kinds }) => kinds),
    byPlace: indexOf(devices, ({ area }) => area?.places ?? []),
  };
}

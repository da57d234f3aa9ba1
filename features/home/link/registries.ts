import type { Connection } from 'home-assistant-js-websocket';
import type { Described } from '../devices/layout.ts';
import type { States } from '../devices/state.ts';
import { isRelay, type Wiring } from '../devices/ways-in.ts';
import { Unusable } from './socket.ts';

interface Named {
  name: string;
  /** A null among an entity's stands for its own name. */
  aliases?: (string | null)[];
}

interface Entry extends Omit<Named, 'name'> {
  area_id: string | null;
  device_id: string | null;
  platform: string;
  icon?: string | null;
  original_icon?: string | null;
  /** Set for a setting of its hardware, or a diagnostic. */
  entity_category?: string | null;
}

interface Hardware {
  id: string;
  area_id: string | null;
  name: string | null;
  name_by_user: string | null;
}

const namesOf = ({ name, aliases = [] }: Named): string[] => [
  ...new Set([name, ...aliases.flatMap((one) => one || [])]),
];

const nameOf = (hardware?: Hardware): string | undefined => hardware?.name_by_user ?? hardware?.name ?? undefined;

/** An entity that is named after its device may have that name twice: "Hall Light Hall Light". */
function withoutRepeat(name: string, hardware?: string): string {
  const isTwice = hardware && name.toLowerCase().startsWith(`${hardware} ${hardware}`.toLowerCase());
  return isTwice ? name.slice(hardware.length + 1) : name;
}

/** What is exposed to Assist, and where it is. */
export async function readRegistries(connection: Connection, states: States): Promise<Described> {
  const ask = <T>(type: string, more?: object): Promise<T> => connection.sendMessagePromise({ type, ...more });
  const [{ exposed_entities: exposure }, areas, floors, hardware] = await Promise.all([
    ask<{ exposed_entities: Record<string, { conversation?: boolean }> }>('homeassistant/expose_entity/list'),
    ask<(Named & { area_id: string; floor_id: string | null })[]>('config/area_registry/list'),
    ask<(Named & { floor_id: string })[]>('config/floor_registry/list'),
    ask<Hardware[]>('config/device_registry/list'),
  ]).catch((error) => Promise.reject(error?.code === 'unauthorized' ? new Unusable('not_admin') : error));
  const exposed = Object.keys(exposure).filter((id) => exposure[id]?.conversation && states.has(id));
  const satellites = [...states.keys()].filter((id) => id.startsWith('assist_satellite.'));
  const relays = [...states.keys()].filter(isRelay);
  const ofDoors = [...states.keys()].filter((id) => /^(lock|cover|binary_sensor)\./.test(id));
  const entries = await ask<Record<string, Entry | null>>('config/entity_registry/get_entries', {
    entity_ids: [...new Set([...exposed, ...satellites, ...relays, ...ofDoors])],
  });
  const hardwareById = new Map(hardware.map((one) => [one.id, one]));
  const hardwareOf = (id: string): Hardware | undefined => hardwareById.get(entries[id]?.device_id ?? '');
  const areaOf = (id: string): string | undefined => entries[id]?.area_id ?? hardwareOf(id)?.area_id ?? undefined;
  const byHardware = new Map<Hardware | undefined, string[]>();
  for (const id of ofDoors) if (!byHardware.get(hardwareOf(id))?.push(id)) byHardware.set(hardwareOf(id), [id]);
  const areaNames = new Map(areas.map((area) => [area.area_id, namesOf(area)]));

  function wiringOf(id: string): Wiring {
    const { aliases = [], icon, original_icon, entity_category } = entries[id] ?? {};
    // A setting, such as a lock's sound, does not work what its hardware is for.
    const [own, area] = entity_category ? [] : [hardwareOf(id), areaOf(id)];
    return {
      names: [...aliases, own?.name, own?.name_by_user].flatMap((name) => name || []),
      icon: icon ?? original_icon ?? undefined,
      area: areaNames.get(area ?? '') ?? [],
      beside: (own && byHardware.get(own)) ?? [],
    };
  }

  return {
    wiring: Object.fromEntries(relays.map((id) => [id, wiringOf(id)])),
    floors: floors.map((floor) => ({ id: floor.floor_id, names: namesOf(floor) })),
    areas: areas.map((area) => ({ id: area.area_id, names: namesOf(area), floor: area.floor_id ?? undefined })),
    devices: exposed.map((id) => {
      const { friendly_name: name = id, device_class: deviceClass } = states.get(id)?.attributes ?? {};
      const { aliases, platform } = entries[id] ?? {};
      const names = namesOf({ name: withoutRepeat(String(name), nameOf(hardwareOf(id))), aliases });
      return { id, names, deviceClass, platform, area: areaOf(id) };
    }),
    speakers: [
      ...hardware.map((one) => ({ id: one.id, name: nameOf(one) ?? one.id, area: one.area_id ?? undefined })),
      ...satellites.map((id) => ({ id, name: nameOf(hardwareOf(id)) ?? id, area: areaOf(id) })),
    ],
  };
}

/** The steps of every script, by its entity's id. One that cannot be read has none. */
export async function readScripts(connection: Connection, states: States): Promise<Map<string, unknown>> {
  const ids = [...states.keys()].filter((id) => id.startsWith('script.'));
  const read = (id: string): Promise<unknown> =>
    connection.sendMessagePromise<{ config?: { sequence?: unknown } }>({ type: 'script/config', entity_id: id }).then(
      ({ config }) => config?.sequence,
      () => undefined,
    );
  return new Map(await Promise.all(ids.map(async (id) => [id, await read(id)] as const)));
}

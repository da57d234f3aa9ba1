import type { Fixtures } from '#test/home-assistant';
import { layoutOf } from '../devices/layout.ts';
import type { State } from '../devices/state.ts';
import type { Home } from '../link/link.ts';

/** A home as a link would hold it, with no Home Assistant. */
export function rememberedHome({ areas = [], entities }: Fixtures, scripts: Record<string, unknown> = {}): Home {
  const states = entities.map(({ id, name, state = 'unknown', attributes = {} }): [string, State] => {
    const features = ((attributes.supported_features ?? []) as number[]).reduce((all, one) => all | one, 0);
    return [
      id,
      { state: String(state), attributes: { ...attributes, friendly_name: name, supported_features: features } },
    ];
  });
  const layout = layoutOf({
    floors: [...new Set(areas.flatMap(({ floor }) => floor ?? []))].map((name) => ({ id: name, names: [name] })),
    areas: areas.map(({ id, name, aliases = [], floor }) => ({ id, names: [name, ...aliases], floor })),
    devices: entities
      .filter(({ exposed = true }) => exposed)
      .map(({ id, name, aliases = [], area, attributes }) => ({
        id,
        names: [name, ...aliases],
        area,
        deviceClass: attributes?.device_class as string,
      })),
  });
  return { layout, states: new Map(states), scripts: new Map(Object.entries(scripts)) };
}

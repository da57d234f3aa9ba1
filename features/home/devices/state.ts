export interface State {
  state: string;
  // biome-ignore lint/suspicious/noExplicitAny: each integration has attributes of its own.
  attributes: Record<string, any>;
}

export type States = ReadonlyMap<string, State>;

export const UNAVAILABLE: State = { state: 'unavailable', attributes: {} };

export const domainOf = (id: string): string => id.slice(0, id.indexOf('.'));

export const stateOf = (states: States, id: string): State => states.get(id) ?? UNAVAILABLE;

export const supports = ({ attributes }: State, feature: number): boolean =>
  (attributes.supported_features & feature) !== 0;

/** The entities that a group or a scene holds. */
export function membersOf({ attributes }: State): string[] | undefined {
  const members: unknown = attributes.entity_id ?? attributes.group_entities;
  return Array.isArray(members) ? members.map(String) : undefined;
}

const KEPT = [
  ...['brightness', 'color_mode', 'color_temp_kelvin', 'hs_color', 'percentage', 'current_position', 'humidity'],
  ...['volume_level', 'is_volume_muted', 'temperature', 'target_temp_low', 'target_temp_high'],
];

/** What a receipt keeps of a state, which is all that an undo puts back. */
export function snapshotOf({ state, attributes }: State): State {
  const kept = KEPT.filter((name) => (attributes[name] ?? null) !== null);
  return { state, attributes: Object.fromEntries(kept.map((name) => [name, attributes[name]])) };
}

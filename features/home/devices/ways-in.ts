import { kindsNamedBy, kindsOf } from './kinds.ts';
import { domainOf, type State, type States } from './state.ts';
import { foundIn } from './words.ts';

/** What Home Assistant's registries say of an entity that may be a relay, whether or not it is exposed to Assist. */
export interface Wiring {
  /** Its aliases, and the names of its hardware. */
  names: string[];
  icon?: string;
  /** The names of its area. */
  area: string[];
  /** The other entities of its hardware. */
  beside: string[];
}

export const isRelay = (id: string): boolean => /^(switch|input_boolean|button|input_button)\./.test(id);

const DOOR_ICON = /^\w+:(garage|(boom-)?gate|door|lock)(?!.*-(n?and|x?n?or|not|buffer)$)(-|$)/;
const DOOR_SENSORS = ['door', 'garage_door', 'lock', 'opening'];
const OTHER_LOADS = ['light', 'lamp', 'fan', 'heating'];

const namesWayIn = (name: string): boolean => foundIn('way_in', name).length > 0;

/** A cover of unknown kind may be a gate. */
export function isDoorCover(id: string, { attributes }: State): boolean {
  const { friendly_name: name = id, device_class: deviceClass } = attributes;
  const kinds = kindsOf({ id, names: [name], deviceClass });
  return !kinds.has('shading') && !kinds.has('window') && deviceClass !== 'damper';
}

function isOfDoor(id: string, state?: State): boolean {
  const domain = domainOf(id);
  if (!state) return false;
  if (domain === 'binary_sensor') return DOOR_SENSORS.includes(state.attributes.device_class);
  return domain === 'lock' || (domain === 'cover' && isDoorCover(id, state));
}

/** Whether a relay may work a door. The icon counts before all else, since it is how a user marks one. */
export function mayWorkDoor(id: string, states: States, wiring?: Wiring): boolean {
  const { friendly_name: name = id, device_class: deviceClass, icon } = states.get(id)?.attributes ?? {};
  const { names = [], area = [], beside = [] } = wiring ?? {};
  if (DOOR_ICON.test(wiring?.icon ?? icon ?? '')) return true;
  if (kindsNamedBy(name).some((kind) => OTHER_LOADS.includes(kind))) return false;
  const idWords = id.slice(id.indexOf('.') + 1).replaceAll('_', ' ');
  if ([name, idWords, ...names].some(namesWayIn) || beside.some((one) => isOfDoor(one, states.get(one)))) return true;
  return deviceClass !== 'outlet' && area.some(namesWayIn);
}

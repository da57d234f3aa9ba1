import type { Device } from '../devices/layout.ts';
import { domainOf, membersOf } from '../devices/state.ts';
import { isDoorCover, isRelay, mayWorkDoor } from '../devices/ways-in.ts';
import type { Home } from '../link/link.ts';
import type { Order } from './order.ts';

// Whether something may let somebody in. What cannot be shown to be harmless counts as opening.

const MAX_DEPTH = 10;
/** The domains whose services open nothing. */
const HARMLESS = new Set(
  'light fan climate humidifier water_heater media_player vacuum notify tts todo timer persistent_notification'.split(
    ' ',
  ),
);
const CLOSING = /^(lock\.lock|cover\.(close|stop)_cover|alarm_control_panel\.alarm_arm_\w+)$/;
/** The domains whose services do no more than their targets can. */
const BY_TARGET = new Set('homeassistant switch cover valve scene script input_boolean button input_button'.split(' '));
/** Their scenes are kept in a bridge that has only lights. */
const LIGHTING = ['hue', 'lifx_cloud'];
const HARMLESS_STEP = [
  'delay',
  'wait_template',
  'wait_for_trigger',
  'condition',
  'conditions',
  'variables',
  'stop',
  'set_conversation_response',
];

/** Whether acting on an entity may open a way in, by itself or through what it holds. */
function mayOpen(id: string, home: Home, depth = 0): boolean {
  const [domain, state] = [domainOf(id), home.states.get(id)];
  if (!state || depth > MAX_DEPTH || domain === 'lock' || domain === 'alarm_control_panel') return true;
  if (domain === 'script') return stepsMayOpen(home.scripts.get(id), home, depth + 1);
  const members = membersOf(state);
  if (members) return members.some((member) => mayOpen(member, home, depth + 1));
  if (domain === 'scene') return !LIGHTING.includes(home.layout.byId.get(id)?.platform ?? '');
  if (HARMLESS.has(domain) || domain === 'valve' || domain.endsWith('sensor')) return false;
  if (domain === 'cover') return isDoorCover(id, state);
  return !isRelay(id) || mayWorkDoor(id, home.states, home.layout.wiring[id]);
}

// biome-ignore lint/suspicious/noExplicitAny: a script is whatever its author wrote.
function callMayOpen(step: Record<string, any>, home: Home, depth: number): boolean {
  const service = String(step.action ?? step.service);
  if (!/^\w+\.\w+$/.test(service)) return true;
  const domain = domainOf(service);
  if (HARMLESS.has(domain) || CLOSING.test(service)) return false;
  if (domain === 'script' && !/\.(turn_on|turn_off|toggle)$/.test(service)) return mayOpen(service, home, depth);
  const given = [step, step.target, step.data, step.data_template].map(Object);
  const isWide = given.some((one) =>
    ['area_id', 'device_id', 'floor_id', 'label_id', 'entities'].some((key) => key in one),
  );
  const targets: unknown[] = given.flatMap(({ entity_id: ids }) => ids ?? []);
  return (
    !BY_TARGET.has(domain) || isWide || targets.length === 0 || targets.some((id) => mayOpen(String(id), home, depth))
  );
}

function stepsMayOpen(steps: unknown, home: Home, depth: number): boolean {
  if (typeof steps !== 'object' || steps === null || depth > MAX_DEPTH) return true;
  return [steps]
    .flat()
    .map(Object)
    .some((step) => {
      if ('action' in step || 'service' in step) return callMayOpen(step, home, depth);
      if ('scene' in step) return mayOpen(String(step.scene), home, depth);
      const inner = ['sequence', 'parallel', 'repeat', 'choose', 'default', 'then', 'else'].filter(
        (key) => key in step,
      );
      if (inner.length > 0) return inner.some((key) => stepsMayOpen(step[key], home, depth + 1));
      return !HARMLESS_STEP.some((key) => key in step) && !('device_id' in step && HARMLESS.has(step.domain));
    });
}

export function opens(id: string, { action, amount }: Order, home: Home): boolean {
  const domain = domainOf(id);
  if (HARMLESS.has(domain) || action === 'lock' || action === 'arm') return false;
  const isClosing = ['close', 'down', 'stop'].includes(action) || (action === 'set' && amount === 0);
  return !(domain === 'cover' && isClosing) && mayOpen(id, home);
}

/** The doors and locks that a group, a scene or a script names, however deep. Those hidden from Assist are left out. */
export function waysInBehind(id: string, home: Home): Device[] {
  const [reached, ends] = [new Set([id]), [] as string[]];
  for (const one of reached) {
    const state = home.states.get(one);
    const inScript = home.scripts.has(one) && JSON.stringify(home.scripts.get(one) ?? '').match(/\w+\.\w+/g);
    const held = inScript || (state && membersOf(state));
    for (const next of held ?? []) reached.add(next);
    if (!held && one !== id && !/^(scene|script)\./.test(one)) ends.push(one);
  }
  return ends.flatMap((one) => home.layout.byId.get(one) ?? []).filter((device) => mayOpen(device.id, home));
}

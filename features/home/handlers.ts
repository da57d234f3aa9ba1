import type { Needs } from '#agent/index';
import { DEFAULT_LANGUAGE } from '#language/files';
import { capitalised } from '#language/sentence';
import type { Handlers } from '#protocol/index';
import { describeExact } from './calls.ts';
import type { Device } from './devices/layout.ts';
import { describeState } from './devices/report.ts';
import { stateOf } from './devices/state.ts';
import { listPlans } from './later/plans.ts';
import type { House } from './link/house.ts';
import type { Home } from './link/link.ts';
import { opens } from './orders/opens.ts';
import type { ShownDevice } from './protocol.ts';
import { say } from './replies.ts';

const SWITCHED = ['light', 'switch', 'fan', 'input_boolean', 'humidifier'];
const WITHOUT_STATE = ['scene', 'script', 'button', 'input_button', 'todo'];

function shown(device: Device, home: Home): ShownDevice {
  const { id, name, area, domain } = device;
  const state = stateOf(home.states, id);
  const isSwitched = SWITCHED.includes(domain) && /^(on|off)$/.test(state.state) && !opens(id, { action: 'on' }, home);
  return {
    id,
    name,
    area: area?.name ?? null,
    state: WITHOUT_STATE.includes(domain) ? '' : describeState(device, state, DEFAULT_LANGUAGE),
    isOn: isSwitched ? state.state === 'on' : null,
  };
}

export const homeHandlers = (
  { db, settings }: Needs<'db' | 'settings'>,
  house: House,
): Handlers<'home.status' | 'home.test'> => ({
  async 'home.status'() {
    await house.refresh();
    const [home, trouble] = [house.known(), house.trouble()];
    return {
      url: house.isConfigured() ? (settings().homeAssistantUrl ?? null) : null,
      problem: trouble && house.isConfigured() ? say(DEFAULT_LANGUAGE, trouble) : null,
      devices: home && !trouble ? home.layout.devices.map((device) => shown(device, home)) : [],
      planned: (await listPlans(db)).map(({ id, call, dueAt }) => ({
        id,
        what: capitalised(describeExact(call.arguments, home, DEFAULT_LANGUAGE)),
        dueAt: dueAt.toISOString(),
      })),
    };
  },
  'home.test': async (account) => (await import('./link/try-out.ts')).tryOut(account),
});

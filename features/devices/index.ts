import { defineFeature } from '#agent/index';
import { log } from '#runtime/log';
import { type Device, protocol } from './protocol.ts';
import { addDevice, listDevices, removeDevices, renameDevice, seeDevices } from './store.ts';
import { type RevocationWatch, watchRevocations } from './watch.ts';

export interface Devices extends Pick<RevocationWatch, 'watch'> {
  pair(name: string): Promise<Device & { token: string }>;
  /** The id of the device that has this token. Nothing is cached, so a revocation holds at once on every host. */
  identify(token: string): Promise<string | undefined>;
}

declare module '#agent/services' {
  interface Services {
    devices: Devices;
  }
}

export const feature = defineFeature({
  needs: ['db', 'events'],
  protocol,
  create({ db, events }) {
    const { watch, check, close } = watchRevocations((ids) => seeDevices(db, { ids }));
    const changed = (): void => events.changed('devices');
    events.onEvent((event) => event.type === 'changed' && event.what === 'devices' && void check());

    const pair: Devices['pair'] = async (name) => {
      const device = await addDevice(db, name);
      log.info('a device was paired', { deviceId: device.id });
      changed();
      return device;
    };

    return {
      provides: { devices: { pair, watch, identify: async (token) => (await seeDevices(db, { token }))[0] } },
      close: async () => close(),
      handlers: () => ({
        'local.device.add': ({ name }) => pair(name),
        'device.list': async () => ({ devices: await listDevices(db) }),
        async 'device.rename'(params) {
          await renameDevice(db, params);
          changed();
          return {};
        },
        async 'device.revoke'({ ids }) {
          const revoked = await removeDevices(db, ids);
          for (const deviceId of revoked) log.info('a device was revoked', { deviceId });
          changed();
          return { revoked: revoked.length };
        },
      }),
    };
  },
});

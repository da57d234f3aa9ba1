import { defineFeature } from '#agent/index';
import { log } from '#runtime/log';
import { createCodes } from '#runtime/login-codes';
import { data, recordAccess } from './access-record.ts';
import { type Device, protocol } from './protocol.ts';
import { type Speaker, seeSpeaker, speakerOf } from './speakers.ts';
import { addDevice, listDevices, type Pairing, readDevice, removeDevices, seeDevices, updateDevice } from './store.ts';
import { type RevocationWatch, watchRevocations } from './watch.ts';

export interface Devices extends Pick<RevocationWatch, 'watch'> {
  pair(pairing: Pairing): Promise<Device & { token: string }>;
  /** The device that has this token. Nothing is cached, so a revocation holds at once on every host. */
  identify(token: string): Promise<Device | undefined>;
  isPaired(id: string): Promise<boolean>;
  /** The talk-only device, with no token, that stands for a speaker. It is made when it first speaks. */
  speaker(speaker: Speaker): Promise<Device>;
  /** The key of the speaker that a conversation belongs to. */
  speakerOf(conversationId: string): Promise<string | undefined>;
  /** What the owner chose for the device that gets this code. It works once. */
  invited(code: string): Partial<Pairing> | undefined;
}

declare module '#agent/services' {
  interface Services {
    devices: Devices;
  }
}

export const feature = defineFeature({
  needs: ['db', 'events', 'home'],
  protocol,
  data,
  create({ db, events, home }) {
    const { watch, check, close } = watchRevocations((ids) => seeDevices(db, { ids }));
    const invitations = createCodes<Partial<Pairing>>();
    const changed = (): void => events.changed('devices');
    events.onEvent((event) => event.type === 'changed' && event.what === 'devices' && void check());

    const pair: Devices['pair'] = async (pairing) => {
      const device = await addDevice(db, pairing);
      log.info('a device was paired', { deviceId: device.id });
      changed();
      return device;
    };

    return {
      provides: {
        devices: {
          pair,
          watch,
          speaker: (speaker) => seeSpeaker(db, speaker, changed),
          speakerOf: (conversationId) => speakerOf(db, conversationId),
          identify: async (token) => (await seeDevices(db, { token }))[0],
          isPaired: async (id) => (await readDevice(db, id)) !== undefined,
          invited: (code) => invitations.redeem(code, { once: true }),
        },
      },
      deviceWithId: (id) => readDevice(db, id),
      close: async () => close(),
      handlers: () => ({
        'local.device.add': pair,
        'device.invite': async (chosen) => ({ code: invitations.issue({ ...chosen, talkOnly: true }) }),
        'device.list': async () => ({ devices: await listDevices(db) }),
        'device.rename': (params) =>
          updateDevice(db, params)
            .then(() => ({}))
            .finally(changed),
        async 'device.update'(params) {
          const device = await updateDevice(db, params).finally(changed);
          await recordAccess(db, home, { [device.id]: { talkOnly: device.talkOnly, grants: device.grants } });
          return device;
        },
        async 'device.revoke'({ ids }) {
          const revoked = await removeDevices(db, ids);
          for (const deviceId of revoked) log.info('a device was revoked', { deviceId });
          changed();
          await recordAccess(db, home, Object.fromEntries(revoked.map((id) => [id, 'revoked'])));
          return { revoked: revoked.length };
        },
      }),
    };
  },
});

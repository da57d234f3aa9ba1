import { z } from 'zod';
import { deviceNameSchema } from '#protocol/device-name';
import { method } from '#protocol/method';

const deviceSchema = z.object({
  id: z.string(),
  name: z.string(),
  pairedAt: z.string(),
  seenAt: z.string().nullable().describe('When it last used its token, to within five minutes.'),
});
export type Device = z.infer<typeof deviceSchema>;

const id = z.guid('expected the id of a device; `sayso devices` lists them');

const methods = {
  'device.list': method('The devices that have a token, oldest first.', {}, { devices: z.array(deviceSchema) }),
  'device.rename': method('Give a device another name.', { id, name: deviceNameSchema }, {}),
  'device.revoke': method(
    "End these devices' tokens, and close their connections on every host.",
    { ids: z.array(id).min(1).max(10_000) },
    { revoked: z.number() },
  ),
};

/** Offered only on the private socket, so that a lost device cannot make itself a second token. */
const localMethods = {
  'local.device.add': method(
    'Make a token for a device. Only its hash is kept.',
    { name: deviceNameSchema },
    deviceSchema.extend({ token: z.string() }),
  ),
};

export const protocol = { methods, localMethods, topics: ['devices'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    devices: typeof protocol;
  }
}

import { z } from 'zod';
import { deviceNameSchema } from '#protocol/device-name';

const deviceSchema = z.object({
  id: z.string(),
  name: z.string(),
  pairedAt: z.string(),
  seenAt: z.string().nullable().describe('When it last used its token, to within five minutes.'),
});
export type Device = z.infer<typeof deviceSchema>;

const id = z.guid('expected the id of a device; `sayso devices` lists them');

const methods = {
  'device.list': {
    about: 'The devices that have a token, oldest first.',
    params: z.object({}),
    result: z.object({ devices: z.array(deviceSchema) }),
  },
  'device.rename': {
    about: 'Give a device another name.',
    params: z.object({ id, name: deviceNameSchema }),
    result: z.object({}),
  },
  'device.revoke': {
    about: "End these devices' tokens, and close their connections on every host.",
    params: z.object({ ids: z.array(id).min(1).max(10_000) }),
    result: z.object({ revoked: z.number() }),
  },
} as const;

/** Offered only on the private socket, so that a lost device cannot make itself a second token. */
const localMethods = {
  'local.device.add': {
    about: 'Make a token for a device. Only its hash is kept.',
    params: z.object({ name: deviceNameSchema }),
    result: deviceSchema.extend({ token: z.string() }),
  },
} as const;

export const protocol = { methods, localMethods, topics: ['devices'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    devices: typeof protocol;
  }
}

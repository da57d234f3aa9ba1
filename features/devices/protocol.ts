import { z } from 'zod';
import { GRANTS } from '#protocol/device';
import { deviceNameSchema } from '#protocol/device-name';
import { method } from '#protocol/method';

const room = z.string().trim().min(1, 'the room is empty').max(100).nullable();
const grants = z.array(z.enum(GRANTS)).max(GRANTS.length).describe('What it may use although it is talk-only.');

const deviceSchema = z.object({
  id: z.string(),
  name: z.string(),
  room,
  talkOnly: z.boolean(),
  grants,
  pairedAt: z.string(),
  seenAt: z.string().nullable().describe('When it last used its token, to within five minutes.'),
});
export type Device = z.infer<typeof deviceSchema>;

const id = z.guid('expected the id of a device; `sayso devices` lists them');
const place = { room: room.optional(), grants: grants.optional() };

const methods = {
  'device.list': method('The paired devices and the speakers, oldest first.', {}, { devices: z.array(deviceSchema) }),
  'device.invite': method(
    'A login code that pairs one talk-only device, within 15 minutes, on this host.',
    { name: deviceNameSchema.optional(), ...place },
    { code: z.string() },
  ),
  'device.rename': method('Give a device another name.', { id, name: deviceNameSchema }, {}),
  'device.update': method(
    "Change a device's room or its grants, or make it talk-only, which cannot be taken back.",
    { id, ...place, talkOnly: z.literal(true).optional() },
    deviceSchema,
  ),
  'device.revoke': method(
    "End these devices' tokens, and close their connections on every host.",
    { ids: z.array(id).min(1).max(10_000) },
    { revoked: z.number() },
  ),
};

/** Offered only on the private socket, so that a lost device cannot make itself a second token with all access. */
const localMethods = {
  'local.device.add': method(
    'Make a token for a device. Only its hash is kept.',
    { name: deviceNameSchema, talkOnly: z.boolean().optional(), ...place },
    deviceSchema.extend({ token: z.string() }),
  ),
};

export const protocol = { methods, localMethods, topics: ['devices'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    devices: typeof protocol;
  }
}

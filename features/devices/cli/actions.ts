import type { Client } from '#client/client';
import { GRANTS, type Grant, shortId, usageError } from '#protocol/index';
import { aside, byPrefix, type GlobalFlags, hostCommand, localTime, print, withClient } from '#terminal/index';
import type { Device } from '../protocol.ts';

const readAll = async (client: Client): Promise<Device[]> => (await client.call('device.list', {})).devices;

function named(devices: Device[], given: string): Device {
  const [found, another] = devices.filter(({ name }) => name.toLowerCase() === given.toLowerCase());
  if (another) throw usageError(`More than one device is named "${given}". Give its id, from \`sayso devices\`.`);
  return found ?? byPrefix(devices, given, { noun: 'device', listedBy: 'sayso devices' });
}

type Choices = GlobalFlags & { talkOnly?: true; room?: string; grant?: string };

function grantNamed(name: string): Grant {
  const grant = GRANTS.find((one) => one === name.toLowerCase());
  if (grant) return grant;
  throw usageError(`There is no grant "${name}". Choose from ${GRANTS.join(', ')}, or give none.`);
}

const chosenBy = ({ talkOnly, room, grant }: Choices) => ({
  talkOnly,
  room: room === '' ? null : room,
  grants:
    grant === 'none'
      ? []
      : grant
          ?.split(/[\s,]+/)
          .filter(Boolean)
          .map(grantNamed),
});

function lineFor({ id, name, room, talkOnly, grants, pairedAt, seenAt }: Device): string {
  const access = talkOnly && (grants.length > 0 ? `talk-only, with ${grants.join(', ')}` : 'talk-only');
  const seen = seenAt ? `last seen ${localTime(seenAt)}` : 'never seen';
  return `${shortId(id)}  ${name}  (${[room, access, `paired ${localTime(pairedAt)}`, seen].filter(Boolean).join('; ')})`;
}

export const set = hostCommand(async (client, flags: Choices, given: string) => {
  const device = await client.call('device.update', { id: named(await readAll(client), given).id, ...chosenBy(flags) });
  print(flags, device, lineFor(device));
});

export const list = hostCommand(async (client, flags) => {
  const devices = await readAll(client);
  if (devices.length === 0 && !flags.json) aside('No device is paired. Opening the link of `sayso link` pairs one.');
  for (const device of devices) print(flags, device, lineFor(device));
});

export function add(flags: Choices, words: string[]): Promise<void> {
  if (flags.url) throw usageError("A token is made on the host's own machine. Leave out --url.");
  return withClient(flags, async (client) => {
    const device = await client.call('local.device.add', { name: words.join(' '), ...chosenBy(flags) });
    print(flags, device, device.token);
    if (!flags.json) aside('This token is shown only once. The device sends it as its bearer token or SAYSO_TOKEN.');
  });
}

export const rename = hostCommand(async (client, flags, given: string, words: string[]) => {
  const renamed = { id: named(await readAll(client), given).id, name: words.join(' ') };
  await client.call('device.rename', renamed);
  print(flags, renamed, 'Renamed.');
});

export function revoke(flags: GlobalFlags & { all?: boolean }, given?: string): Promise<void> {
  if (Boolean(flags.all) === (given !== undefined)) throw usageError('Give either a device or --all.');
  return withClient(flags, async (client) => {
    const paired = await readAll(client);
    const chosen = given === undefined ? paired : [named(paired, given)];
    if (chosen.length > 0) await client.call('device.revoke', { ids: chosen.map(({ id }) => id) });
    else if (!flags.json) aside('No device is paired.');
    for (const { id, name } of chosen) print(flags, { id, name, revoked: true }, `Revoked ${name} (${shortId(id)}).`);
  });
}

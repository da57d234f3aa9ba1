import { refuse, usageError } from '#protocol/index';
import { type GlobalFlags, readEnvironment, withClient } from '#terminal/index';
import { servingAddress, showLink } from '../terminal/login-link.ts';

export async function link(flags: GlobalFlags & { talkOnly?: boolean; room?: string }): Promise<void> {
  const { talkOnly, room } = flags;
  if (room !== undefined && !talkOnly)
    throw usageError('--room goes with --talk-only. `sayso devices set` gives any device a room.');
  const address = await servingAddress(readEnvironment(flags));
  if (!address) refuse('Sayso is not serving this home. Start it with `sayso serve`.');
  if (!talkOnly) return showLink(flags, address);
  await withClient(flags, async (client) => {
    const { code } = await client.call('device.invite', { room });
    showLink(flags, { ...address, link: new URL(`#login=${code}`, address.link).href });
  });
}

import { SaysoError } from '#protocol/errors';
import { readEnvironment } from '#terminal/environment';
import type { GlobalFlags } from '#terminal/options';
import { servingAddress } from '../reach-server.ts';
import { showLink } from '../terminal/login-link.ts';

export async function link(flags: GlobalFlags): Promise<void> {
  const address = await servingAddress(readEnvironment(flags));
  if (!address) throw new SaysoError('refused', 'Sayso is not serving this home. Start it with `sayso serve`.');
  showLink(flags, address);
}

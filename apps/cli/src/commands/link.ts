import { refuse } from '#protocol/index';
import { type GlobalFlags, readEnvironment } from '#terminal/index';
import { servingAddress, showLink } from '../terminal/login-link.ts';

export async function link(flags: GlobalFlags): Promise<void> {
  const address = await servingAddress(readEnvironment(flags));
  if (!address) refuse('Sayso is not serving this home. Start it with `sayso serve`.');
  showLink(flags, address);
}

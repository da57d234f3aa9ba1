import { renderUnicodeCompact } from 'uqr';
import { createClient } from '#client/client';
import { LINK_MINUTES } from '#runtime/login-codes';
import { forOneUse } from '#server/access';
import { isLoopback } from '#server/addresses';
import { type Environment, type GlobalFlags, note, print } from '#terminal/index';
import { toOwner } from '#terminal/reach-owner';

export interface Address {
  url: string;
  link: string;
}

const [WHITE_ON_BLACK, PLAIN] = ['\x1b[97;40m', '\x1b[0m'];

/** A fresh link to the `sayso serve` that owns the home, if any. With `serves`, a background host is told to exit. */
export async function servingAddress(environment: Environment, { serves = false } = {}): Promise<Address | undefined> {
  const client = createClient({ connect: toOwner(environment, { serves }), retries: 0 });
  const status = await client.call('local.status', {}).catch(() => undefined);
  client.close();
  return status?.url && status.link ? { url: status.url, link: status.link } : undefined;
}

/** Prints the link, and its QR code if a phone could follow it. */
export function showLink(flags: GlobalFlags, { url, link }: Address): void {
  print(flags, { url, link }, `Open this link within ${LINK_MINUTES} minutes to log in:\n\n  ${link}\n`);
  if (flags.json || isLoopback(new URL(link).hostname)) return;
  // The blocks draw the code's light parts, so the colours are fixed, or a light terminal would invert it.
  const code = renderUnicodeCompact(link, { border: 2 });
  process.stdout.write(`${process.stdout.isTTY ? code.replace(/.+/g, `${WHITE_ON_BLACK}$&${PLAIN}`) : code}\n`);
}

/** Opening a link uses it up, so pass one that was not printed. */
export async function openInBrowser(link: string): Promise<void> {
  const failed = (): void => note('No browser could be opened. Open the link yourself.');
  try {
    const { default: open } = await import('open');
    (await open(forOneUse(link))).on('error', failed).on('exit', (code) => code && failed());
  } catch {
    failed();
  }
}

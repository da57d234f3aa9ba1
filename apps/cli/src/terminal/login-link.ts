import { renderUnicodeCompact } from 'uqr';
import { forOneUse, LINK_MINUTES } from '#server/access';
import { isLoopback } from '#server/addresses';
import { type GlobalFlags, note, print } from '#terminal/index';

export interface Address {
  url: string;
  link: string;
}

const [WHITE_ON_BLACK, PLAIN] = ['\x1b[97;40m', '\x1b[0m'];

/** Prints the link, and its QR code if a phone could follow it. */
export function showLink(flags: GlobalFlags, { url, link }: Address): void {
  print(flags, { url, link }, `Open this link within ${LINK_MINUTES} minutes to log in:\n\n  ${link}\n`);
  if (flags.json || isLoopback(new URL(link).hostname)) return;
  // The blocks are the code's light parts, so a light terminal would show its negative.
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

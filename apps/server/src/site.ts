import type { X509Certificate } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { isLoopback, unbracketed } from './addresses.ts';
import { HttpError } from './refusal.ts';

const HOST_HEADER = /^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;

/** The names under which the server may be reached, beside `localhost` and addresses. */
export interface Site {
  /** What it listens on. */
  host: string;
  /** Present when it speaks TLS. Its names are accepted. */
  certificate?: X509Certificate;
  /** The origin of a reverse proxy. */
  publicUrl?: string;
  /** It listens unencrypted beyond loopback, for a port that its container publishes on loopback. */
  inContainer?: boolean;
}

/**
 * Refuses a request that another site's page made, directly or by pointing its own name at this machine (DNS
 * rebinding, which needs a name: any address may pass). Returns the origin that the request was sent to.
 */
export function checkSite({ host, certificate, publicUrl, inContainer }: Site, headers: IncomingHttpHeaders): string {
  const given = headers.host ?? '';
  const address = `${certificate ? 'https' : 'http'}://${given}`;
  if (!HOST_HEADER.test(given) || !URL.canParse(address))
    throw new HttpError(400, 'usage', 'The Host header is invalid.');

  const { hostname, origin } = new URL(address);
  const names = ['localhost', host.toLowerCase(), publicUrl && new URL(publicUrl).hostname];
  // If the port was published to the network by mistake, no browser there gets as far as sending a token in the clear.
  const isAddress = inContainer && !certificate ? isLoopback(hostname) : isIP(unbracketed(hostname));
  if (!isAddress && !names.includes(hostname) && !certificate?.checkHost(hostname)) {
    throw new HttpError(
      403,
      'refused',
      `Sayso does not answer to ${hostname}. Behind a proxy, start it with --public-url.`,
    );
  }
  if (headers.origin !== undefined && headers.origin !== origin && headers.origin !== publicUrl) {
    throw new HttpError(
      403,
      'refused',
      'A page of another origin may not use Sayso. Behind a proxy, start it with --public-url.',
    );
  }
  return origin;
}

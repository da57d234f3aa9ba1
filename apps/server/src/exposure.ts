import { z } from 'zod';
import { type SaysoError, usageError } from '#protocol/index';
import { isLoopback, machineNames, networkAddresses, reachableHost, unbracketed } from './addresses.ts';
import { keptCertificate, readCertificate, type Tls } from './certificate.ts';

const DEFAULT_PORT = '7296';
const MIN_EXPOSED_TOKEN_CHARACTERS = 16;

export interface ExposureFlags {
  port?: string;
  host?: string;
  lan?: boolean;
  container?: boolean;
  cert?: string;
  key?: string;
  publicUrl?: string;
}

function invalid(flag: string, value: string, expected: string): SaysoError {
  return usageError(`The value ${JSON.stringify(value)} of ${flag} is invalid: expected ${expected}.`);
}

function originOf(publicUrl: string): string {
  const url = URL.canParse(publicUrl) ? new URL(publicUrl) : undefined;
  const isPrivate = url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
  if (!url || !isPrivate || url.href !== `${url.origin}/`)
    throw invalid('--public-url', publicUrl, 'an https:// address with no path');
  return url.origin;
}

async function tlsFor({ cert, key, lan }: ExposureFlags, home: string, host: string): Promise<Tls | undefined> {
  if (cert && key) return readCertificate({ certFile: cert, keyFile: key });
  if (cert || key) throw usageError('--cert and --key go together.');
  if (!lan) return undefined;
  const others = [...machineNames(), '127.0.0.1', ...networkAddresses()];
  return keptCertificate({ home, needed: [unbracketed(reachableHost(host))], others });
}

/** Checks the flags of `sayso serve`. Nothing leaves the machine unencrypted, or behind a token that can be guessed. */
export async function exposureOf(flags: ExposureFlags, { home, token }: { home: string; token: string }) {
  const { port = DEFAULT_PORT, lan, container } = flags;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw invalid('--port', port, 'a number from 0 to 65535');
  const host = unbracketed(flags.host ?? (lan || container ? '0.0.0.0' : '127.0.0.1')).toLowerCase();
  if (!z.union([z.hostname(), z.ipv6()]).safeParse(host).success) throw invalid('--host', host, 'an address or a name');
  const publicUrl = flags.publicUrl === undefined ? undefined : originOf(flags.publicUrl);

  if ((publicUrl || !isLoopback(host)) && token.length < MIN_EXPOSED_TOKEN_CHARACTERS) {
    throw usageError(
      `Beyond this machine the token needs ${MIN_EXPOSED_TOKEN_CHARACTERS} characters or more. Unset it, and Sayso makes one.`,
    );
  }
  const tls = await tlsFor(flags, home, host);
  if (!tls && !container && !isLoopback(host)) {
    throw usageError(`--host ${host} would send the token and your words unencrypted. Add --lan, or --cert and --key.`);
  }
  return { port: Number(port), tls, site: { host, publicUrl, certificate: tls?.certificate, inContainer: container } };
}

import { X509Certificate } from 'node:crypto';
import { refuse, tryOr, usageError } from '#protocol/index';
import type { Account, Server } from './account.ts';
import { validAddress } from './addresses.ts';
import { MailFailure, orRefusing } from './failures.ts';
import { openImap } from './imap/connections.ts';
import type { NewAccount } from './protocol.ts';
import { providerOf } from './providers.ts';
import { openSmtp } from './smtp.ts';

const TLS_PORTS = { imap: 993, smtp: 465 };
const STARTTLS_PORTS = [143, 25, 587];
const TEST_MS = 40_000;

function serverAt(given: string, side: 'imap' | 'smtp'): Server {
  const url = URL.parse(given.includes('://') ? given : `${side}://${given}`);
  const isPlace = url?.hostname && !url.username && !url.password && url.pathname.length < 2;
  if (!isPlace || !url.protocol.startsWith(side))
    throw usageError(`Give the ${side.toUpperCase()} server as a host, or as host:port.`);
  const port = Number(url.port || TLS_PORTS[side]);
  return { host: url.hostname.replace(/^\[|\]$/g, '').toLowerCase(), port, startTls: STARTTLS_PORTS.includes(port) };
}

/** The account as it is first tried. No server is guessed, since the password would go to it. */
export function accountFrom(given: NewAccount): Account {
  const address = validAddress(given.address);
  if (!address) throw usageError('That is not a mail address. Give one such as anna@example.com.');
  const provider = providerOf(address, given.imap ? serverAt(given.imap, 'imap').host : undefined);
  if (provider?.onlyOAuth)
    refuse(`${provider.name} allows only OAuth, which Sayso does not have. Forward its mail to another account.`);
  const [imap, smtp] = [given.imap || provider?.imap, given.smtp || provider?.smtp];
  if (!imap || !smtp)
    throw usageError(`Sayso does not know the servers for ${address}. Give its IMAP and SMTP servers.`);
  const authority = given.authority?.trim() || undefined;
  if (authority && !tryOr(() => new X509Certificate(authority)))
    throw usageError('The certificate is not in PEM format, which begins with "-----BEGIN CERTIFICATE-----".');
  return {
    name: given.name || address,
    address,
    fullName: given.fullName || undefined,
    imapUser: given.user || address,
    smtpUser: given.user || address,
    // Providers show an app password in groups, and their spaces are no part of it.
    password: provider?.appPasswords ? given.password.replace(/\s/g, '') : given.password,
    imap: serverAt(imap, 'imap'),
    smtp: serverAt(smtp, 'smtp'),
    authority,
  };
}

async function logIn(account: Account, side: 'imap' | 'smtp', signal: AbortSignal): Promise<Account> {
  try {
    (await (side === 'imap' ? openImap : openSmtp)(account, signal)).close();
    return account;
  } catch (error) {
    if (!(error instanceof MailFailure)) throw error;
    if (error.reason === 'no_tls' && !account[side].startTls)
      return logIn({ ...account, [side]: { ...account[side], startTls: true } }, side, signal);
    const { address, imapUser, imap } = account;
    if (
      side === 'imap' &&
      error.reason === 'login' &&
      imapUser === address &&
      providerOf(address, imap.host)?.shortUser
    )
      return logIn({ ...account, imapUser: address.slice(0, address.lastIndexOf('@')) }, side, signal);
    throw error;
  }
}

/** Logs in to both servers, sends nothing, and returns the account as it worked. */
export function tested(account: Account): Promise<Account> {
  const signal = AbortSignal.timeout(TEST_MS);
  return orRefusing('en', async () => logIn(await logIn(account, 'imap', signal), 'smtp', signal));
}

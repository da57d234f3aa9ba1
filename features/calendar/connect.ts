import { lookup } from 'node:dns/promises';
import { isPublic } from '#features/web/index';
import { refuse } from '#protocol/index';
import type { Copies } from './copy/copies.ts';
import type { Copy } from './copy/copy.ts';
import { type Account, type Login, loginFrom, providerOf } from './server/account.ts';
import { ServerProblem } from './server/http.ts';

/** The cause of a failure, and what to do about it. */
export function explain({ reason, detail }: ServerProblem, { url, user, password }: Login): string {
  const { host } = new URL(url);
  const provider = providerOf(url);
  if (provider?.isOAuthOnly && ['login', 'oauth', 'not_calendar', 'elsewhere'].includes(reason)) return provider.advice;
  const advice = provider?.advice ?? 'With two-factor authentication, as on Nextcloud, it needs an app password.';
  return {
    unreachable: `${host} cannot be reached (${detail || 'no connection'}). Check the address, and that the server is running.`,
    lost: `${host} gave no whole answer. Check the address, and whether it starts with http:// or https://.`,
    certificate: String(detail).includes('WRONG_VERSION')
      ? `${host} does not speak https on that port. Check the address, and whether it starts with http://.`
      : `The certificate of ${host} cannot be verified (${detail}). For an authority of your own, set NODE_EXTRA_CA_CERTS.`,
    login:
      user && password
        ? `${host} refused the user name or the password. ${advice}`
        : `${host} needs a user name and a password.`,
    oauth: `${host} allows only OAuth, which Sayso does not have. Subscribe to the calendar's .ics address.`,
    elsewhere: `${host} leads on to ${detail || 'an address that Sayso does not follow'}. If you trust that server, give its address.`,
    status: `${host} answered with the status ${detail}. Check the address.`,
    too_large: `${host} sent more than ${detail} MB at once, which is the limit.`,
    too_many: `${host} has more calendars or events than the limit of ${detail}.`,
    not_calendar: `There is no CalDAV account and no .ics file at that address on ${host}.`,
  }[reason];
}

async function wouldExposePassword({ url, password }: Login): Promise<boolean> {
  const { protocol, hostname } = new URL(url);
  if (!password || protocol !== 'http:') return false;
  const found = await lookup(hostname.replace(/^\[|\]$/g, ''), { all: true }).catch(() => []);
  return found.some(({ address }) => isPublic(address));
}

/** Finds out whether an address is a CalDAV account or a file, and keeps it if it can be read. */
export async function connect(copies: Copies, { name, ...typed }: Login & { name: string }): Promise<Copy> {
  const login = loginFrom(typed);
  const provider = providerOf(login.url);
  const isFile = /^webcal/i.test(typed.url.trim()) || /\.ics$/i.test(new URL(login.url).pathname);
  if (provider?.isOAuthOnly && login.password) refuse(provider.advice);
  if (await wouldExposePassword(login))
    refuse('The password would cross the internet unencrypted. Use an https:// address.');

  const kinds: Account['kind'][] = isFile || provider?.isOAuthOnly ? ['subscription'] : ['caldav', 'subscription'];
  const problems: ServerProblem[] = [];
  for (const kind of kinds) {
    try {
      return await copies.add({ name, kind, ...login });
    } catch (error) {
      if (!(error instanceof ServerProblem)) throw error;
      problems.push(error);
      if (error.reason === 'unreachable' || error.reason === 'certificate') break;
    }
  }
  const telling = problems.find(({ reason }) => reason !== 'not_calendar') ?? problems[0];
  return refuse(explain(telling as ServerProblem, login));
}

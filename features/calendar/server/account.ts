import { z } from 'zod';
import { tryOr, usageError } from '#protocol/index';

export const accountSchema = z.object({
  name: z.string(),
  kind: z.enum(['caldav', 'subscription']),
  /** A subscription's address is a secret too. */
  url: z.string(),
  user: z.string().optional(),
  password: z.string().optional(),
});
export type Account = z.infer<typeof accountSchema>;
export type Login = Omit<Account, 'name' | 'kind'>;

interface Provider {
  /** Its servers are in these domains, and one may hand over to another. */
  domains: string[];
  /** Where its address books are, if not with its calendars. */
  contacts?: string;
  /** What to do when it refuses a password. */
  advice: string;
  /** It takes no password at all. */
  isOAuthOnly?: true;
}

const PROVIDERS: Provider[] = [
  {
    domains: ['icloud.com'],
    contacts: 'https://contacts.icloud.com/',
    advice: 'iCloud needs an app-specific password, which you make at account.apple.com under Sign-In and Security.',
  },
  {
    domains: ['fastmail.com'],
    contacts: 'https://carddav.fastmail.com/',
    advice: "Fastmail needs an app password with access to calendars, which you make in Fastmail's settings.",
  },
  {
    domains: ['google.com', 'googleusercontent.com'],
    advice:
      'Google allows CalDAV only with OAuth, which Sayso does not have. Subscribe to the calendar\'s "Secret address in iCal format", from its settings.',
    isOAuthOnly: true,
  },
  {
    domains: ['outlook.com', 'live.com', 'office365.com', 'office.com'],
    advice:
      'Outlook has no CalDAV and allows only OAuth. Publish the calendar in its settings, under "Shared calendars", and subscribe to the ICS link.',
    isOAuthOnly: true,
  },
];

const isWithin = (host: string, domain: string): boolean => `.${host}`.endsWith(`.${domain}`);

export const providerOf = (url: string): Provider | undefined =>
  PROVIDERS.find(({ domains }) => domains.some((domain) => isWithin(new URL(url).hostname, domain)));

/** Whether the password that was given for one address may go to another that its server names. */
export function sharesPassword(given: string, other: URL): boolean {
  const { origin, hostname } = new URL(given);
  const domains = [hostname, ...(providerOf(given)?.domains ?? [])];
  return (
    other.origin === origin || (other.protocol === 'https:' && domains.some((one) => isWithin(other.hostname, one)))
  );
}

/** What a user typed, with a name and password that are in the address taken out of it. No error quotes it. */
export function loginFrom({ url: typed, user, password }: Login): Login {
  const address = typed.trim().replace(/^webcals?:/i, 'https:');
  const url = URL.parse(/^[a-z][\w+.-]*:\/\//i.test(address) ? address : `https://${address}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw usageError('The address must start with https://, http:// or webcal://.');
  const decoded = (part: string): string | undefined => tryOr(() => decodeURIComponent(part), part) || undefined;
  const login = { user: user?.trim() || decoded(url.username), password: password || decoded(url.password) };
  if (login.password && !login.user) throw usageError('A password needs a user name.');
  return { ...login, url: Object.assign(url, { username: '', password: '', hash: '' }).href };
}

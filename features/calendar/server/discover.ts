import { oneLine } from '#language/sentence';
import { hrefsIn, keyOf, propfind, type Resource, textIn } from './dav.ts';
import { type Send, ServerProblem } from './http.ts';

const MAX_COLLECTIONS = 100;
const MAX_NAME_CHARACTERS = 60;
const WRITING = ['all', 'write', 'writeContent'];
const DESCRIBING = [
  'd:resourcetype',
  'd:displayname',
  'd:sync-token',
  'cs:getctag',
  'd:current-user-privilege-set',
  'c:supported-calendar-component-set',
];
const SERVICES = {
  calendar: { wellKnown: '/.well-known/caldav', ask: 'c:calendar-home-set', home: 'calendarHomeSet' },
  addressbook: { wellKnown: '/.well-known/carddav', ask: 'card:addressbook-home-set', home: 'addressbookHomeSet' },
};

export type Kind = keyof typeof SERVICES;

export interface Collection {
  kind: Kind;
  url: string;
  name: string;
  isWritable: boolean;
  syncToken: string;
  /** It changes whenever anything in it does. Empty if the server has none. */
  tag: string;
}

/** Where an account's collections are listed. */
export interface Homes {
  urls: string[];
  /** The user's own mail addresses, as events name them. */
  addresses: string[];
}

const isA = (kind: Kind, { props }: Resource): boolean => kind in Object(props.resourcetype);

async function homesFrom(send: Send, url: string, kind: Kind): Promise<Homes | undefined> {
  const [start] = await propfind(send, url, '0', ['d:resourcetype', 'd:current-user-principal']);
  if (!start) return undefined;
  if ('unauthenticated' in Object(start.props.currentUserPrincipal) && !isA(kind, start))
    throw new ServerProblem('login');
  const [principalUrl] = hrefsIn(start.props.currentUserPrincipal, start.url);
  const names = [SERVICES[kind].ask, 'c:calendar-user-address-set'];
  const [principal] = principalUrl ? await propfind(send, principalUrl, '0', names) : [];
  const addresses = hrefsIn(principal?.props.calendarUserAddressSet, start.url);
  // The address of one calendar stands for that one alone.
  const urls = isA(kind, start) ? [start.url] : hrefsIn(principal?.props[SERVICES[kind].home], principal?.url ?? url);
  return urls.length > 0
    ? { urls, addresses: addresses.map((one) => one.replace(/^mailto:/i, '').toLowerCase()) }
    : undefined;
}

/** Looks at the address itself, and then where RFC 6764 says. */
export async function findHomes(send: Send, url: string, kind: Kind): Promise<Homes> {
  let problem = new ServerProblem('not_calendar');
  for (const start of [url, new URL(SERVICES[kind].wellKnown, url).href]) {
    const homes = await homesFrom(send, start, kind).catch((error: ServerProblem) => {
      if (!['status', 'not_calendar', 'elsewhere'].includes(error.reason)) throw error;
      if (error.reason === 'elsewhere' || Number(error.detail) >= 500) problem = error;
      if (error.detail === 403) problem = new ServerProblem('login');
    });
    if (homes) return homes;
  }
  throw problem;
}

function holdsEvents({ props }: Resource): boolean {
  const kinds = [props.supportedCalendarComponentSet?.comp ?? []].flat();
  return kinds.length === 0 || kinds.some((kind) => kind._attributes?.name === 'VEVENT');
}

export async function listCollections(send: Send, { urls }: Homes, kind: Kind): Promise<Collection[]> {
  const all = (await Promise.all(urls.map((url) => propfind(send, url, '1', DESCRIBING)))).flat();
  const wanted = all.filter((one) => isA(kind, one) && (kind === 'addressbook' || holdsEvents(one)));
  if (wanted.length > MAX_COLLECTIONS) throw new ServerProblem('too_many', MAX_COLLECTIONS);
  return wanted.map(({ url, props }) => {
    const privileges = [props.currentUserPrivilegeSet?.privilege ?? []].flat().flatMap(Object.keys);
    const syncToken = textIn(props.syncToken);
    return {
      kind,
      url: url.replace(/\/?$/, '/'),
      name: oneLine(textIn(props.displayname) || (keyOf(url).split('/').at(-1) ?? '')).slice(0, MAX_NAME_CHARACTERS),
      isWritable: privileges.length === 0 || privileges.some((one) => WRITING.includes(one)),
      syncToken,
      tag: textIn(props.getctag) + syncToken,
    };
  });
}

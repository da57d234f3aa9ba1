import { listed } from '#language/sentence';
import type { Further } from './further.ts';

const MAX_NAMED = 6;
const QUOTED_CHARACTERS = 80;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `"${line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS).toWellFormed()}…` : line}"`;
}

/** What a thing is called. A record has no name, and goes with what it records. */
export function nameOf({ kind, text, name, origin }: Further): string | undefined {
  if (origin === 'record') return undefined;
  return name ? name(quoted(text)) : `the ${kind} ${quoted(text)}`;
}

/** Names what else holds the thing. What belongs to a session other than `sessionId` is only counted. */
export function askAbout(further: Further[], sessionId: string | null): string {
  const isShown = (one: Further): boolean => !one.sessionId || sessionId === null || one.sessionId === sessionId;
  const things = further.filter((one) => one.kind !== 'message' && nameOf(one));
  const names = things
    .filter(isShown)
    .flatMap((one) => nameOf(one) ?? [])
    .slice(0, MAX_NAMED);
  if (things.length > names.length) names.push(counted(things.length - names.length, 'other thing'));
  const messages = further.filter(({ kind }) => kind === 'message');
  const example = messages.find(isShown);
  if (messages.length > 0) {
    const such = example ? `, ${messages.length > 1 ? 'such as ' : ''}${quoted(example.text)}` : '';
    names.push(counted(messages.length, 'earlier message') + such);
  }
  if (names.length === 0) names.push(`the record of ${counted(further.length, 'earlier action')}`);
  const them = Math.max(things.length + messages.length, 1) > 1 ? 'those' : 'that';
  return `It also appears in ${listed(names)}. Shall I erase ${them} too?`;
}

export const sayOutOfReach = (places: string[]): string => `I can't reach ${listed(places, 'or')}.`;

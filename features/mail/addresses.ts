import { domainToASCII } from 'node:url';
import { fold } from '#language/matcher/index';
import { plain } from '#language/sentence';

export interface Person {
  name: string;
  address: string;
  /** Which of a contact's addresses it is, such as "work". */
  kind?: string;
}

const NAME_CHARACTERS = 60;
const LOCAL_PART = /^[\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*$/;
const DOMAIN = /^(?:[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{1,62}$/;

/** One address and nothing else. Its domain is in ASCII, so that a look-alike letter shows. */
export function validAddress(text: string): string | undefined {
  const [local = '', given = '', ...more] = text.trim().split('@');
  if (more.length > 0 || text.length > 254 || !/^[\p{L}\p{M}\p{N}.-]+$/u.test(given)) return undefined;
  const domain = domainToASCII(given);
  return LOCAL_PART.test(local) && DOMAIN.test(domain) ? `${local}@${domain}` : undefined;
}

/** The sender chooses a name, so it keeps nothing with which to pass for an address or for a second recipient. */
export function cleanName(name: string): string {
  const words = plain(name, 4 * NAME_CHARACTERS).split(' ');
  const kept = words.filter((word) => !word.normalize('NFKC').includes('@')).join(' ');
  return plain(kept.replace(/[^\p{L}\p{M}\p{N} '’&.…-]/gu, ' '), NAME_CHARACTERS);
}

export function personOf({ name = '', address = '' }: Partial<Person>): Person | undefined {
  const valid = validAddress(address);
  return valid ? { name: cleanName(name), address: valid } : undefined;
}

/** Reads an address, or a name with one in angle brackets. */
export function readPerson(text: string): Person | undefined {
  const [, name = '', address = text] = /^([^<>]*)<([^<>]*)>$/.exec(text.trim()) ?? [];
  return personOf({ name, address });
}

export const writePerson = ({ name, address }: Person): string => (name ? `${name} <${address}>` : address);

export const sayPerson = ({ name, address, kind }: Person): string =>
  name ? `${name} (${kind ? `${kind}, ` : ''}${address})` : address;

export const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** The first of each address, with a name if any of them has one. */
export function distinct(people: Person[]): Person[] {
  const byAddress = new Map<string, Person>();
  for (const person of people) {
    if (!byAddress.get(person.address.toLowerCase())?.name) byAddress.set(person.address.toLowerCase(), person);
  }
  return [...byAddress.values()];
}

const wordsIn = (text: string): string[] =>
  fold(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' '))
    .split(' ')
    .filter(Boolean);

/** Whether each of these is a whole word of the name or the address: "Sam" is not Samsung. */
export function isCalled({ name, address }: Person, words: string[]): boolean {
  const own = wordsIn(`${name} ${address}`);
  return words.flatMap(wordsIn).every((word) => own.includes(word));
}

import ICAL from 'ical.js';
import { oneLine } from '#language/sentence';
import { type Block, isLineOf, type Property, propertyIn } from '../ics/blocks.ts';
import type { Contact } from '../services.ts';

const MAX_NAME_CHARACTERS = 100;
const ADDRESS = /^[^\s<>@,;"]+@[^\s<>@,;"]+$/;

const nameIn = (value: unknown): string => oneLine(String(value ?? '')).slice(0, MAX_NAME_CHARACTERS);
const typesOf = ({ parameters }: Property): string[] =>
  String(parameters.type ?? '')
    .toLowerCase()
    .split(',');
/** Version 4 has a rank, and version 3 a mark. */
const rankOf = (email: Property): number =>
  Number(email.parameters.pref) || (typesOf(email).includes('pref') ? 1 : 101);

/** The contact of a vCard, if it has a mail address. */
export function contactsIn({ lines }: Block): Contact[] {
  // Apple puts a property in a group to give it a label, as in item1.EMAIL.
  const ungrouped = lines.map((line) => line.replace(/^[\w-]+\./, ''));
  const all = (name: string): Property[] =>
    ungrouped.flatMap((line) => (isLineOf(name, line) && propertyIn(line, ICAL.design.vcard3)) || []);
  const emails = all('EMAIL')
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((email) => ({
      address: String(email.values[0])
        .trim()
        .replace(/^mailto:/i, ''),
      label: typesOf(email).find((type) => type === 'work' || type === 'home') ?? '',
    }))
    .filter(({ address }) => ADDRESS.test(address));
  const [family, given] = all('N')[0]?.values.flat() ?? [];
  const name = nameIn(all('FN')[0]?.values[0]) || nameIn([given, family].join(' '));
  const nicknames = all('NICKNAME').flatMap(({ values }) => values.map(nameIn).filter(Boolean));
  return emails[0] ? [{ name: name || emails[0].address, nicknames, emails }] : [];
}

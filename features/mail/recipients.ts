import { ask, offer } from '#agent/index';
import { formatList } from '#language/formats';
import { plain } from '#language/sentence';
import { refuse } from '#protocol/index';
import { cleanName, distinct, type Person, personOf, readPerson, sayPerson, writePerson } from './addresses.ts';
import { is, keyWords, writtenAddress } from './grammar.ts';
import { correspondents } from './imap/correspondents.ts';
import { accountsFor, type Caller, type Post, reading } from './post.ts';
import { say } from './say.ts';

export const MAX_OFFERED = 5;

/** Everyone whom the words may mean. The contacts come first, and past mail counts only if none of them has the name. */
export async function peopleCalled(post: Post, given: string, caller: Caller): Promise<Person[]> {
  const { language } = caller;
  const accounts = accountsFor(post, language);
  const written = readPerson(given) ?? readPerson(writtenAddress(given, language));
  if (written) return [written];
  if (is('myself', given, language)) return [{ name: '', address: accounts[0].address }];
  const words = /[@<>]/.test(given) ? [] : keyWords(given, language);
  if (words.length === 0) return [];
  const contacts = await post.contacts.named(words.join(' '));
  const listed = contacts.flatMap(({ name, emails }) =>
    emails.flatMap(({ address, label }) => {
      const person = personOf({ name, address });
      return person ? { ...person, kind: emails.length > 1 ? cleanName(label) : '' } : [];
    }),
  );
  if (listed.length > 0) return distinct(listed);
  const past = await Promise.all(
    accounts.map(({ name }) => reading(post, name, caller, (imap) => correspondents(imap, words))),
  );
  return distinct(past.flat());
}

/** The address of each recipient in `field`. If a name fits several or none, the user is asked, and the call is made again. */
export async function resolveRecipients(
  post: Post,
  { tool, input, field }: { tool: string; input: { to?: string[]; cc?: string[] }; field: 'to' | 'cc' },
  caller: Caller,
): Promise<Person[]> {
  const { language } = caller;
  const given = input[field] ?? [];
  const people: Person[] = [];
  for (const [at, words] of given.entries()) {
    const [first, ...others] = await peopleCalled(post, words, caller);
    const name = plain(words, 100);
    if (!first) {
      const pending = { tool, arguments: { ...input }, expects: 'mail_address', state: { field, at } };
      return ask(say(language, 'unknown_recipient', { name }), pending);
    }
    if (others.length >= MAX_OFFERED) refuse(say(language, 'many_recipients', { name }));
    if (others.length > 0) {
      const options = [first, ...others].map((one) => ({
        label: sayPerson(one),
        arguments: { ...input, [field]: given.with(at, writePerson(one)) },
      }));
      const labels = formatList(
        language,
        options.map(({ label }) => label),
        'or',
      );
      const both = { ...input, [field]: given.toSpliced(at, 1, ...[first, ...others].map(writePerson)) };
      ask(say(language, 'which_recipient', { people: labels }), offer(tool, options, { all: both }));
    }
    people.push(first);
  }
  return distinct(people);
}

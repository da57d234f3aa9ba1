import { formatList } from '#language/formats';
import { wordsWithMarks } from '#language/words';
import { grammar } from './grammar.ts';
import type { Folder } from './protocol.ts';
import { say } from './say.ts';

/** What a request is about is said at its start. The rest may be a pasted text. */
const READ_CHARACTERS = 500;

/** As speech gives a name: "My-Thesis" and "my thesis" are the same. */
const asSpoken = (text: string): string => wordsWithMarks(text.normalize()).join(' ');

const namesOf = (folders: Folder[]): string[] => folders.map(({ name }) => name);

interface FolderChoice {
  request: string;
  language: string;
  folders: Folder[];
  /** The conversation's last workspace, with its folder if it had one. */
  last?: { folder?: Folder };
}

const cuesIn = <Value>(rule: string, words: string, language: string) =>
  grammar.find<Value>(rule, words.slice(0, READ_CHARACTERS), language);

function named({ request, folders, language }: FolderChoice): Folder[] {
  const all = ` ${asSpoken(request)} `;
  // "Add a test" is not about a folder called "test".
  const words = cuesIn('any_one', all, language).reduce((rest, { text }) => rest.replace(` ${text} `, ' '), all);
  const mentioned = folders.filter(({ name }) => asSpoken(name) && words.includes(` ${asSpoken(name)} `));
  const isPartOf = (part: string, whole: string): boolean => part !== whole && ` ${whole} `.includes(` ${part} `);
  const longest = mentioned.filter(
    ({ name }) => !mentioned.some((other) => isPartOf(asSpoken(name), asSpoken(other.name))),
  );
  const withCue = (rule: string, joined: (cue: string, name: string) => string): Folder[] =>
    longest.filter(({ name }) =>
      cuesIn(rule, words, language).some(({ text }) => words.includes(` ${joined(text, asSpoken(name))} `)),
    );
  const byPath = folders.filter(({ path }) =>
    request.split(/[\s"'`,]+/).some((word) => `${word.replace(/[.?!]$/, '')}/`.startsWith(`${path}/`)),
  );
  const before = withCue('kind', (cue, name) => `${name} ${cue}`);
  const after = withCue('kind_called', (cue, name) => `${cue} ${name}`);
  const surestFirst = [
    byPath,
    longest.filter((folder) => before.includes(folder) || after.includes(folder)),
    withCue('inside', (cue, name) => `${cue} ${name}`),
    longest,
  ];
  return surestFirst.find((some) => some.length > 0) ?? [];
}

/** The folder that a request is about. */
export function chooseFolder(choice: FolderChoice): { folder?: Folder; question?: string } {
  const { request, folders, last, language } = choice;
  const among = (some: Folder[]): { folder?: Folder; question?: string } =>
    some.length > 1
      ? { question: say(language, 'which_folder', { folders: formatList(language, namesOf(some), 'or') }) }
      : { folder: some[0] };
  const candidates = named(choice);
  if (candidates.length > 0) return among(candidates);

  const has = (rule: string): boolean => cuesIn(rule, request, language).length > 0;
  if (has('from_scratch') && !has('points_back')) return {};
  const [unknown] = cuesIn<{ name: string; isPlace?: true }>('unregistered', request, language);
  // "In the src folder" is a place in the folder that is being worked on.
  if (unknown && !(last && unknown.value.isPlace)) {
    const known = { hasAny: folders.length > 0, folders: formatList(language, namesOf(folders)) };
    return { question: say(language, 'unregistered', { name: unknown.value.name, ...known }) };
  }
  if (last && (last.folder || !has('own_folder'))) return { folder: last.folder };
  return has('existing') ? among(folders) : {};
}

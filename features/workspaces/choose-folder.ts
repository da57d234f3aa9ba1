import { listed } from '#language/sentence';
import { wordsWithMarks } from '#language/words';
import type { Folder } from './protocol.ts';

const KIND = '(?:folder|directory|project|repo|repository|codebase)';
const FROM_SCRATCH =
  /\b(?:write|create|make|build|generate|need|want)(?: me)? (?:a|an)(?: \S+){0,3} (?:script|program|tool|utility)\b/;
const POINTS_BACK = new RegExp(`\\b(?:there|here|(?:that|this|same) ${KIND})\\b`);
const EXISTING = new RegExp(
  `\\b(?:fix|failing|broken|refactor|readme|typos?|(?:my|the|this|our) (?:${KIND}|code|tests?))\\b`,
);
const NAME_WORD = '(?!(?:the|my|our|an?|in|of|to|for|and|this|that) )\\S+';
const UNREGISTERED = new RegExp(
  `\\b(?:in|of) (?:my|the|our) (?!(?:same|current|whole|root|new|top) )(${NAME_WORD}(?: ${NAME_WORD}){0,2}?) ${KIND}\\b`,
);
const ANY_ONE = / (?:an?|another|each|every|some|more) \S+(?= )/g;
const HOW_TO_ADD = 'A folder is added at a terminal, with `sayso folders add`.';

/** As speech gives a name: "My-Thesis" and "my thesis" are the same. */
const asSpoken = (text: string): string => wordsWithMarks(text.normalize()).join(' ');

const namesOf = (folders: Folder[]): string[] => folders.map(({ name }) => name);

interface FolderChoice {
  request: string;
  folders: Folder[];
  /** The conversation's last workspace, with its folder if it had one. */
  last?: { folder?: Folder };
}

function named(request: string, folders: Folder[]): Folder[] {
  // "Add a test" is not about a folder called "test".
  const words = ` ${asSpoken(request)} `.replace(ANY_ONE, ' ');
  const mentioned = folders.filter(({ name }) => asSpoken(name) && words.includes(` ${asSpoken(name)} `));
  const isPartOf = (part: string, whole: string): boolean => part !== whole && ` ${whole} `.includes(` ${part} `);
  const longest = mentioned.filter(
    ({ name }) => !mentioned.some((other) => isPartOf(asSpoken(name), asSpoken(other.name))),
  );
  const withCue = (cue: (name: string) => string): Folder[] =>
    longest.filter(({ name }) => new RegExp(cue(asSpoken(name))).test(words));
  const byPath = folders.filter(({ path }) =>
    request.split(/[\s"'`,]+/).some((word) => `${word.replace(/[.?!]$/, '')}/`.startsWith(`${path}/`)),
  );
  const surestFirst = [
    byPath,
    withCue((name) => ` ${name} ${KIND} | ${KIND} (?:called )?${name} `),
    withCue((name) => ` in (?:my |the |our )?${name} `),
    longest,
  ];
  return surestFirst.find((some) => some.length > 0) ?? [];
}

/** The folder that a request is about. */
export function chooseFolder({ request, folders, last }: FolderChoice): { folder?: Folder; question?: string } {
  const among = (some: Folder[]): { folder?: Folder; question?: string } =>
    some.length > 1 ? { question: `Which folder, ${listed(namesOf(some), 'or')}?` } : { folder: some[0] };
  const candidates = named(request, folders);
  if (candidates.length > 0) return among(candidates);

  const words = asSpoken(request);
  if (FROM_SCRATCH.test(words) && !POINTS_BACK.test(words)) return {};
  const [phrase, unknown] = UNREGISTERED.exec(words) ?? [];
  // "In the src folder" is a place in the folder that is being worked on.
  if (unknown && !(last && phrase?.includes(' the '))) {
    const known = folders.length > 0 ? `I have ${listed(namesOf(folders))}. ` : '';
    return { question: `I have no folder called ${unknown}. ${known}${HOW_TO_ADD} Which folder shall I use?` };
  }
  if (last && (last.folder || !new RegExp(`\\bmy ${KIND}\\b`).test(words))) return { folder: last.folder };
  return EXISTING.test(words) ? among(folders) : {};
}

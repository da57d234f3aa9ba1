import { DEFAULT_LANGUAGE, languageFile } from '#language/files';
import type { ReplyValues } from '#language/replies';
import type { StorePlan } from './protocol.ts';
import { say } from './say.ts';

/** Stands before an edit that a revision takes back. */
export const NO_LONGER = 'no longer ';

const VALUE = /\{(\w+)\}/g;

/** A grant or an edit as it is stored, compared and approved, which is in English. */
export const stored = (key: string, values?: ReplyValues): string => say(DEFAULT_LANGUAGE, key, values);

/** A stored grant or edit in a language. One that the catalog does not have stays as it is. */
function translated(words: string, language: string): string {
  const { replies = {} } = languageFile('features/stores/language', DEFAULT_LANGUAGE);
  for (const [key, message] of Object.entries(replies).filter(([key]) => /^(?:grant|edit)_/.test(key))) {
    const match = new RegExp(`^${message.replace(VALUE, '(?<$1>.+?)')}$`, 's').exec(words);
    if (match) return say(language, key, { ...match.groups });
  }
  return words;
}

/** What the user is asked to approve, a sentence each. */
export function describePlan({ newGrants, edits }: StorePlan, language = DEFAULT_LANGUAGE): string[] {
  return [
    ...newGrants.map((grant) => say(language, 'it_may', { grant: translated(grant, language) })),
    ...edits.map((edit) =>
      edit.startsWith(NO_LONGER)
        ? say(language, 'it_no_longer', { edit: translated(edit.slice(NO_LONGER.length), language) })
        : say(language, 'it_does', { edit: translated(edit, language) }),
    ),
  ];
}

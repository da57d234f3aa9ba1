import { DEFAULT_LANGUAGE } from '#language/files';
import { formatList } from '#language/formats';
import { repliesIn } from '#language/replies';
import { has, languageOf, opensWith } from './grammar.ts';
import { capitalised, clause } from './second-person.ts';
import { confidenceOf, masked, mayBeSecret } from './secrets/values.ts';
import { isInstruction } from './statements.ts';
import type { Fact } from './tables.ts';

type Told = { text: string };
type Stored = Pick<Fact, 'text' | 'topic'>;

export const say = repliesIn('features/memory/language');

/** Only English can be turned to the second person, and only a statement or a plain instruction. The rest is quoted. */
function wordings({ text }: Told) {
  const isSentence =
    isInstruction(text, DEFAULT_LANGUAGE) ||
    opensWith('subject', text, DEFAULT_LANGUAGE) ||
    has('stating', text, DEFAULT_LANGUAGE);
  const said = clause(text);
  return {
    text,
    reworded: isSentence && languageOf(text) === DEFAULT_LANGUAGE,
    clause: said,
    sentence: capitalised(said),
  };
}

/** A fact as a part of a sentence. */
export const phrase = (language: string, fact: Told): string => say(language, 'fact', wordings(fact));

/** A sentence of the catalog about a fact, and about the `old` one that it replaces. */
export const sayOf = (language: string, key: string, fact: Told, old?: Told): string =>
  say(language, key, { ...wordings(fact), fact: phrase(language, fact), old: old && phrase(language, old) });

/** Nobody asked for this sentence, which may be spoken and stays in a conversation, so it gives no secret. */
export function sayReplaced(language: string, fact: Stored, replaced: Stored[]): string {
  const quoted = ({ text }: Told): string => say(language, 'quoted', { text });
  const secrets = [fact, ...replaced].filter(mayBeSecret).map(({ text }) => confidenceOf(text));
  if (secrets.some(({ isSure }) => isSure)) {
    const { values } = confidenceOf(fact.text);
    const text = values.length > 0 ? masked(fact.text, values, () => '…') : `${fact.text.split(' ', 2).join(' ')} …`;
    return say(language, 'updated', { fact: quoted({ text }) });
  }
  return say(language, 'replaced', { fact: quoted(fact), old: formatList(language, replaced.map(quoted)) });
}

import { languageFile, languagesIn } from '../files.ts';

const FOLDER = 'language/speech';

type Table = Record<string, string>;

/** The `speech` of a file in `language/speech`. The English one describes each table. */
export type Vocabulary = Record<'words' | 'cues' | 'symbols' | 'keys' | 'units' | 'currencies' | 'short_forms', Table>;

const EMPTY: Vocabulary = { words: {}, cues: {}, symbols: {}, keys: {}, units: {}, currencies: {}, short_forms: {} };

export const vocabularyOf = (language: string): Vocabulary | undefined =>
  languagesIn(FOLDER).includes(language) ? { ...EMPTY, ...languageFile(FOLDER, language).speech } : undefined;

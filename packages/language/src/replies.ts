import { IntlMessageFormat } from 'intl-messageformat';
import { COMMON_FOLDER, DEFAULT_LANGUAGE, languageFile } from './files.ts';

export type ReplyValues = Record<string, string | number | boolean | null | undefined>;

/** A sentence of a catalog in a language, or in English if that language lacks it. */
export type Say = (language: string, key: string, values?: ReplyValues) => string;

/** The locale whose conventions a language follows for one kind of thing. */
export const localeOf = (language: string, kind: 'numbers' | 'lists' | 'dates'): string =>
  languageFile(COMMON_FOLDER, language).formats?.[kind] ??
  languageFile(COMMON_FOLDER, DEFAULT_LANGUAGE).formats?.[kind] ??
  DEFAULT_LANGUAGE;

/** An ICU message in which apostrophes and angle brackets are plain text. */
export const compileReply = (message: string, language: string): IntlMessageFormat =>
  new IntlMessageFormat(message.replaceAll("'", "''"), localeOf(language, 'numbers'), undefined, { ignoreTag: true });

/** The `replies` of a folder of language files. Values go in as they are, and are never read as a message. */
export function repliesIn(folder: string): Say {
  const compiled = new Map<string, IntlMessageFormat>();
  return function say(language, key, values) {
    const message = languageFile(folder, language).replies?.[key];
    if (message === undefined) {
      if (language === DEFAULT_LANGUAGE) throw new Error(`${folder}/${language}.yaml has no reply "${key}".`);
      return say(DEFAULT_LANGUAGE, key, values);
    }
    if (!message.includes('{')) return message;
    const format = compiled.get(`${language} ${key}`) ?? compileReply(message, language);
    compiled.set(`${language} ${key}`, format);
    return String(format.format(values));
  };
}

/** The sentences that several features say. */
export const sayCommon: Say = repliesIn(COMMON_FOLDER);

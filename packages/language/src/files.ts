import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { messageOf, tryOr, usageError } from '#protocol/errors';
import { featurePaths, packagePath } from '#runtime/package-path';
import { sha256 } from '#runtime/sha256';
import { yamlValues } from '#runtime/yaml-text';

/** Templates, one to a line or one to an item. */
export type Templates = string | string[];

/** What one folder has for one language. `docs/reference/sentences.md` describes it. */
export interface LanguageFile {
  sentences?: Record<string, Templates>;
  answers?: Record<string, Templates>;
  rules?: Record<string, Templates>;
  replies?: Record<string, string>;
  formats?: Record<string, string>;
  speech?: Record<string, Record<string, string>>;
}

/** It is complete, so it stands in for whatever another language lacks. */
export const DEFAULT_LANGUAGE = 'en';
export const COMMON_FOLDER = 'language/common';
/** The build parses every file, by its digest, because YAML is too slow to parse at each start. */
export const PARSED_FILES = 'dist/languages.json';

export const languagesIn = (folder: string): string[] =>
  readdirSync(packagePath(folder))
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => file.slice(0, -'.yaml'.length))
    .sort();

let known: string[] | undefined;

/** The codes of the languages that have a common file, the default one first. */
export function languages(): string[] {
  known ??= [...new Set([DEFAULT_LANGUAGE, ...languagesIn(COMMON_FOLDER)])];
  return known;
}

/** Every language, those that are given first. */
export const languagesFrom = (...preferred: (string | undefined)[]): string[] => [
  ...new Set([...preferred.flatMap((code) => languages().filter((one) => one === code)), ...languages()]),
];

/** The core's folders of language files, and then each feature's. */
export const languageFolders = (): string[] => [
  ...readdirSync(packagePath('language')).map((part) => `language/${part}`),
  ...featurePaths('language').map((path) => relative(packagePath(), path)),
];

function parse(path: string, text: string): LanguageFile {
  try {
    return (yamlValues(text, { schema: 'failsafe' })[0] || {}) as LanguageFile;
  } catch (error) {
    throw usageError(`The language file ${path} cannot be read: ${messageOf(error)}.`);
  }
}

/** What the build stores as `PARSED_FILES`. */
export function parseAllFiles(): Record<string, LanguageFile> {
  const paths = languageFolders().flatMap((folder) => languagesIn(folder).map((code) => `${folder}/${code}.yaml`));
  return Object.fromEntries(
    paths.map((path) => {
      const text = readFileSync(packagePath(path), 'utf8');
      return [sha256(text), parse(path, text)];
    }),
  );
}

let parsed: Record<string, LanguageFile> | undefined;
const loaded = new Map<string, LanguageFile>();

function load(path: string): LanguageFile {
  if (!existsSync(packagePath(path))) return {};
  const text = readFileSync(packagePath(path), 'utf8');
  parsed ??= tryOr(() => JSON.parse(readFileSync(packagePath(PARSED_FILES), 'utf8')), {});
  return parsed?.[sha256(text)] ?? parse(path, text);
}

/** A folder's file for a language, read once. It is empty if there is none. */
export function languageFile(folder: string, language: string): LanguageFile {
  const path = `${folder}/${language}.yaml`;
  const file = loaded.get(path) ?? load(path);
  loaded.set(path, file);
  return file;
}

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf, type SaysoError, usageError } from '#protocol/index';
import { parseJsonText } from '#runtime/json-text';
import { featurePaths, packagePath } from '#runtime/package-path';
import { readTextFile } from '#runtime/text-file';
import { yamlValues } from '#runtime/yaml-text';
import { type Scenario, scenarioSchemas } from './scenario.ts';

const MAX_FILE_MEGABYTES = 5;

/** A document is a scenario, a list of them, or has them under `scenarios`. */
const scenariosIn = (document: unknown): unknown[] => [Object(document).scenarios ?? document ?? []].flat();

function parseJsonLines(text: string, file: string): unknown[] {
  return text.split('\n').flatMap((line, index) => {
    try {
      return scenariosIn(parseJsonText(line, file));
    } catch (error) {
      throw usageError(messageOf(error).replace(/ at line 1:/, ` at line ${index + 1}:`));
    }
  });
}

function readEntries(file: string): unknown[] {
  const text = readTextFile(file, MAX_FILE_MEGABYTES).replace(/\r\n?/g, '\n');
  if (/\.(jsonl|ndjson)$/i.test(file) || /^\s*\{".*\}[ \t]*\n\s*\{/.test(text)) return parseJsonLines(text, file);
  if (/\.jsonc?$/i.test(file)) return scenariosIn(parseJsonText(text, file));
  try {
    return yamlValues(text, { merge: true }).flatMap(scenariosIn);
  } catch (error) {
    throw usageError(`${file} cannot be read as YAML (${messageOf(error)}).`);
  }
}

/** Checks the whole file before anything runs. Recordings are found beside it. */
export function readScenarios(file: string): Scenario[] {
  const entries = readEntries(file);
  if (entries.length === 0) throw usageError(`${file} holds no scenario.`);
  return entries.map((entry, index) => {
    const given = Object(entry);
    const first = given.turns?.[0] ?? given;
    const name =
      [given.name, first.text, first.audio].find((label) => ['string', 'number'].includes(typeof label))?.toString() ??
      '';
    const invalid = (problem: string): SaysoError =>
      usageError(`In ${file}, scenario ${index + 1}${name && ` ("${name}")`}: ${problem}.`);

    const parsed = scenarioSchemas['turns' in given ? 'ofTurns' : 'ofOneTurn'].safeParse(entry);
    if (!parsed.success) {
      const { path = [], message } = parsed.error.issues[0] ?? {};
      const where = path.map((key) => (typeof key === 'number' ? key + 1 : String(key))).join(' ');
      throw invalid(`${where && `${where}: `}${message?.replace(/^Invalid (input|option): /, '')}`);
    }
    const turns = parsed.data.turns.map((turn) => {
      const audio = turn.audio && resolve(dirname(file), turn.audio);
      if (audio && !existsSync(audio)) throw invalid(`there is no recording ${audio}`);
      return { ...turn, audio };
    });
    return { name, turns };
  });
}

/** The scenarios that ship with Sayso: the general ones, then those that a feature keeps in its folder. */
export const everydayScenarios = (): Scenario[] =>
  [packagePath('examples/everyday.yaml'), ...featurePaths('scenarios.yaml')].flatMap((file) => readScenarios(file));

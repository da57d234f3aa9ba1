import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { messageOf, SaysoError } from '#protocol/errors';
import { packagePath } from '#runtime/package-path';
import { type Scenario, scenarioSchemas } from './scenario.ts';

export const EVERYDAY_SCENARIOS = packagePath('examples/everyday.yaml');

const MAX_FILE_BYTES = 5_000_000;
const MAX_ALIAS_USES = 100_000;

function readText(file: string): string {
  if (statSync(file).size > MAX_FILE_BYTES) throw new Error('it is over 5 MB');
  return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
}

function parseJsonLines(text: string): unknown[] {
  return text.split('\n').flatMap((line, index) => {
    try {
      return line.trim() ? [JSON.parse(line)] : [];
    } catch {
      throw new Error(`line ${index + 1} is not JSON`);
    }
  });
}

/** Each document is a scenario, a list of them, or has them under `scenarios`. JSON is YAML too. */
function parseYaml(text: string): unknown[] {
  return parseAllDocuments(text, { merge: true }).flatMap((document) => {
    if (document.errors[0]) throw new Error(document.errors[0].message.replace(/:?\n.*/s, ''));
    const content = document.toJS({ maxAliasCount: MAX_ALIAS_USES });
    return content?.scenarios ?? content ?? [];
  });
}

function readEntries(file: string): unknown[] {
  try {
    const text = readText(file);
    return /\.(jsonl|ndjson)$/i.test(file) || /^\s*\{".*\}\s*\n\{/.test(text) ? parseJsonLines(text) : parseYaml(text);
  } catch (error) {
    throw new SaysoError('usage', `${file} cannot be read as UTF-8 YAML or JSON Lines (${messageOf(error)}).`);
  }
}

/** Checks the whole file before anything runs. Recordings are found beside it. */
export function readScenarios(file: string): Scenario[] {
  const entries = readEntries(file);
  if (entries.length === 0) throw new SaysoError('usage', `${file} holds no scenario.`);
  return entries.map((entry, index) => {
    const given = Object(entry);
    const first = given.turns?.[0] ?? given;
    const name = String(given.name ?? first.text ?? first.audio ?? '');
    const invalid = (problem: string): SaysoError =>
      new SaysoError('usage', `In ${file}, scenario ${index + 1}${name && ` ("${name}")`}: ${problem}.`);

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

import { readFileSync } from 'node:fs';
import Mustache from 'mustache';
import { parse } from 'yaml';
import { packagePath } from '#runtime/package-path';

interface Examples {
  replies: Record<string, string>;
  noTool: Record<string, string[]>;
  beyond: Record<'actions' | 'facts', { about: string; reply: string }>;
  cues: Record<string, string>;
  topics: Record<string, string>;
  choices: Record<string, string[]>;
  tools: Record<string, Record<string, object>>;
}

const read = (file: string): string => readFileSync(packagePath('prompts/local', file), 'utf8');

export const EXAMPLES: Examples = parse(read('examples.yaml'));

export function localPrompt(name: string, values: object): string {
  return Mustache.render(read(`${name}.md`), values, undefined, { escape: String }).trim();
}

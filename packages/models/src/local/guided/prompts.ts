import { readFileSync } from 'node:fs';
import Mustache from 'mustache';
import { packagePath } from '#runtime/package-path';

export function localPrompt(name: string, values: object): string {
  const template = readFileSync(packagePath('prompts/local', `${name}.md`), 'utf8');
  return Mustache.render(template, values, undefined, { escape: String }).trim();
}

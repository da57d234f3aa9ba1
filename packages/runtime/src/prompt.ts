import { readFileSync } from 'node:fs';
import Mustache from 'mustache';
import { packagePath } from './package-path.ts';

const templates = new Map<string, string>();

/** Fills in `prompts/NAME.md`. Values go in as they are, and are never read as a template. */
export function prompt(name: string, values: object = {}): string {
  const template = templates.get(name) ?? readFileSync(packagePath('prompts', `${name}.md`), 'utf8');
  templates.set(name, template);
  return Mustache.render(template, values, undefined, { escape: String }).trim();
}

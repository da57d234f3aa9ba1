import { readFileSync } from 'node:fs';
import Mustache from 'mustache';
import { packagePath } from './package-path.ts';

/** Fills in the template `NAME.md`. Values go in as they are, and are never read as a template. */
export type Prompt = (name: string, values?: object) => string;

function promptsIn(folder: string): Prompt {
  const templates = new Map<string, string>();
  return (name, values = {}) => {
    const template = templates.get(name) ?? readFileSync(packagePath(folder, `${name}.md`), 'utf8');
    templates.set(name, template);
    return Mustache.render(template, values, undefined, { escape: String }).trim();
  };
}

/** The templates in `prompts/`. */
export const prompt: Prompt = promptsIn('prompts');

/** The templates in `features/NAME/prompts/`. */
export const promptsOf = (feature: string): Prompt => promptsIn(`features/${feature}/prompts`);

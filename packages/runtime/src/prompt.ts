import { existsSync, readFileSync } from 'node:fs';
import Mustache from 'mustache';
import { featurePaths, packagePath } from './package-path.ts';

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

/** The text of a file that features may add to: the one in `prompts/`, if there is one, and then each feature's. */
export const promptParts = (file: string): string[] =>
  [packagePath('prompts', file), ...featurePaths(`prompts/${file}`)]
    .filter((path) => existsSync(path))
    .map((path) => readFileSync(path, 'utf8').trim());

import { readFileSync } from 'node:fs';
import { packagePath } from '#runtime/package-path';

/** A prompt in `prompts/local/`, as a function of its `{{placeholders}}`. */
export function localPrompt(name: string): (values?: Record<string, string>) => string {
  const template = readFileSync(packagePath('prompts/local', `${name}.md`), 'utf8').trimEnd();
  return (values = {}) => template.replace(/\{\{(\w+)\}\}/g, (_, key: string) => values[key] ?? '');
}

import { type Application, withDigest } from '#agent/tasks/applications';
import { parseTaskFile } from '#agent/tasks/catalog';
import { usageError } from '#protocol/index';
import { taskHeaderSchema } from '#protocol/task';
import type { Manifest } from './store-json.ts';
import type { Files } from './types.ts';

export const toolPrefix = (store: string): string => `${store}__`;

/** A Store's tasks, and its edits of others. It has a task of its own name, made from the manifest if no file is it. */
export function readApplication(source: { store: string; manifest: Manifest; files: Files }): Application {
  const { store, manifest, files } = source;
  const textsOf = (links: string[], file: string): string[] =>
    links.map((link) => {
      const path = `instructions/${link.replace(/\.md$/, '')}.md`;
      if (files[path] === undefined) throw usageError(`${file} links ${path}, which does not exist.`);
      return files[path].trim();
    });

  const tasks = Object.entries(files).flatMap(([file, text]) => {
    const name = /^tasks\/([\w-]{1,64})\.md$/.exec(file)?.[1]?.toLowerCase();
    if (!name || name === 'readme') return [];
    const parsed = parseTaskFile({ file, text });
    return withDigest({ ...parsed, name, instructionTexts: textsOf(parsed.instructions, file) });
  });
  if (!tasks.some(({ name }) => name === store)) {
    const { description, examples } = manifest;
    const header = taskHeaderSchema.parse({
      description,
      examples,
      executor: 'direct',
      tools: [`${toolPrefix(store)}*`],
    });
    const prompt = files['instructions.md']?.trim() ?? '';
    tasks.unshift(withDigest({ ...header, name: store, prompt, instructionTexts: [] }));
  }
  const edits = manifest.extends.map((edit) => ({
    ...edit,
    instructionTexts: textsOf(edit.instructions, 'store.json'),
  }));
  return { store, tasks, edits };
}

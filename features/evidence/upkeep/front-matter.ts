import { parseDocument } from 'yaml';
import type { FileFacts } from '../finding/finder.ts';
import type { Problem } from '../protocol.ts';

/** A file's lines up to this one, read now. */
export type FrontMatterReader = (file: FileFacts, endLine: number) => Promise<string[]>;

const isValid = (yaml: string): boolean => parseDocument(yaml).errors.length === 0;

/** The usual slip is prose that YAML takes for syntax, as in `title: Pets: the rules`. Quotes mend it. */
function quotingRepair(lines: string[]): Pick<Problem, 'line' | 'repair'> | undefined {
  const fields = lines.slice(1, -1);
  for (const [index, from] of fields.entries()) {
    const [, key, value] = /^([\w-]+:\s+)([^\s"'[{|>].*?)\s*$/.exec(from) ?? [];
    if (!value || isValid(from)) continue;
    const to = key + JSON.stringify(value);
    if (isValid(fields.with(index, to).join('\n'))) return { line: index + 2, repair: { from: from.trimEnd(), to } };
  }
  return undefined;
}

function idOf({ frontMatter }: FileFacts): string | undefined {
  const id = frontMatter?.fields.id;
  return typeof id === 'string' || typeof id === 'number' ? String(id).trim() : undefined;
}

export async function frontMatterProblems(files: FileFacts[], read: FrontMatterReader): Promise<Problem[]> {
  const problems: Problem[] = [];
  const taken = new Set(files.map(idOf));
  const owners = new Map<string, { path: string; suffix: number }>();
  for (const file of files) {
    const { root, path, frontMatter } = file;
    if (frontMatter?.error) {
      const message = `The front matter cannot be read: ${frontMatter.error.split('\n')[0]}`;
      const mended = quotingRepair(await read(file, frontMatter.endLine));
      problems.push({ kind: 'invalid-front-matter', root, path, line: 1, message, ...mended });
    }

    const id = idOf(file);
    if (!id || !frontMatter) continue;
    const owner = owners.get(id);
    if (!owner) {
      owners.set(id, { path, suffix: 2 });
      continue;
    }
    while (taken.has(`${id}-${owner.suffix}`)) owner.suffix++;
    const free = `${id}-${owner.suffix}`;
    taken.add(free);
    const lines = await read(file, frontMatter.endLine);
    const index = lines.findIndex((line) => /^id\s*:/.test(line));
    const from = lines[index]?.trimEnd() ?? '';
    const to = from.replace(/(?<=:).*/, (value) => value.replace(id, () => free));
    const message = `The id "${id}" is also that of ${owner.path}.`;
    const repair = to === from ? undefined : { from, to };
    problems.push({ kind: 'duplicate-id', root, path, line: Math.max(1, index + 1), message, repair });
  }
  return problems;
}

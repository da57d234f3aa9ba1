import type { WrittenLink } from './document.ts';

type Read = (match: RegExpExecArray) => string[];

const first: Read = (match) => [match[1] as string];
const names = (list: string): string[] => list.split(',').flatMap((item) => /[\w.:]+/.exec(item)?.[0] ?? []);

/** `from a import b` gives `a.b`, since `b` may be a module. Resolving drops it if it is not. */
const python: Read = ([, from, wrapped, listed, plain]) => {
  if (!from) return names(plain ?? '');
  const members = names(wrapped ?? listed ?? '').map((name) => `${from}${from.endsWith('.') ? '' : '.'}${name}`);
  return members.length > 0 ? members : [from];
};

const rust: Read = ([, child, path = '', group]) => {
  if (child) return [`self::${child}`];
  return group ? names(group.replace(/\{[^{}]*\}/g, '')).map((name) => path + name) : [path];
};

const SYNTAXES: [files: RegExp, statement: RegExp, read: Read][] = [
  [/\.py[ix]?$/, /^[ \t]*(?:from ([\w.]+) import (?:\(([^()]*)\)|(.*))|import (.*))/gm, python],
  [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, /\b(?:from |import[ (]|require\()['"]([^'"\n]+)['"]/g, first],
  [/\.rs$/, /^[ \t]*(?:pub(?:\(\w+\))? )?(?:mod (\w+);|use ([\w:]+)(?:\{([^;]{0,2000})\})?)/gm, rust],
  [/\.(?:java|kts?|scala|groovy)$/, /^import (?:static )?([\w.]+)/gm, first],
  [/\.(?:c|cc|cpp|cxx|h|hh|hpp|mm?|cu)$/, /^[ \t]*# *(?:include|import) *["<]([^">\n]+)/gm, first],
  [/\.go$/, /^(?:import |\t)(?:\w+ )?"([\w./-]+)"\r?$/gm, first],
  [/\.(?:rb|lua|dart)$/, /\b(?:require|require_relative|import)[ (]['"]([^'"\n]+)/g, first],
  [/\.php$/, /^use ([\w\\]+)/gm, first],
];

export function findImports(text: string, path: string): WrittenLink[] {
  const [, statement, read] = SYNTAXES.find(([files]) => files.test(path)) ?? [];
  if (!statement || !read) return [];
  let [line, counted] = [1, 0];
  return [...text.matchAll(statement)].flatMap((match) => {
    for (; counted < match.index; counted++) if (text.charCodeAt(counted) === 10) line++;
    return read(match).map((target): WrittenLink => ({ kind: 'import', target, line }));
  });
}

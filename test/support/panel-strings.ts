import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'vite';

const MARKERS = ['t', 'rich', 'phrase'];
/** Other code has functions of those names too. */
const IMPORTS_MARKER = /\b(t|rich|phrase)\b[^;]*from '(#ui\/index\.ts|#protocol\/index|\.\/words\.ts)'/;

/** The English that the code under these folders passes to `t`, `rich` or `phrase`. */
function stringsIn(...folders: string[]): string[] {
  const found = new Set<string>();
  const visitor = new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type !== 'Identifier' || !MARKERS.includes(callee.name)) return;
      if (first?.type === 'Literal' && typeof first.value === 'string') found.add(first.value);
    },
  });
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  for (const path of paths.filter((one) => /(?<!\.test)\.tsx?$/.test(one)).sort()) {
    const source = readFileSync(path, 'utf8');
    if (IMPORTS_MARKER.test(source)) visitor.visit(parseSync(path, source).program);
  }
  return [...found];
}

/** The strings that each folder of translations must have. A feature leaves out those that the shell has. */
export function panelStrings(): [folder: string, strings: string[]][] {
  const shell = stringsIn('apps/panel/src', 'packages/ui/src');
  const features = readdirSync('features').map((name): [string, string[]] => [
    `features/${name}/panel/language`,
    stringsIn(`features/${name}`).filter((english) => !shell.includes(english)),
  ]);
  return [
    ['apps/panel/language', shell],
    ...features.filter(([folder, strings]) => strings.length > 0 || existsSync(folder)),
  ];
}

import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, delimiter, join, relative } from 'node:path';
import { isWithin, type Walk } from '#runtime/folders/walk';
import type { Surroundings } from '../types.ts';
import { clearWay } from './files.ts';

/** Tools write here, so each workspace has its own. */
const CACHES = /^\.(?:cache|vite|vite-temp|vitest|tmp)$/;

const namesIn = (dir: string): string[] => (existsSync(dir) ? readdirSync(dir) : []);

/** The source folders, from the root, that a virtual environment has installed in editable form. */
function editableSources(environment: string, root: string): string[] {
  const sites = namesIn(join(environment, 'lib')).map((python) => join(environment, 'lib', python, 'site-packages'));
  return sites
    .flatMap((site) => namesIn(site).map((name) => join(site, name)))
    .flatMap((file) => {
      if (/__editable__.*finder\.py$/.test(file)) return [root];
      return file.endsWith('.pth') ? readFileSync(file, 'utf8').split(/\r?\n/) : [];
    })
    .filter((line) => isWithin(line, root) && !isWithin(line, environment))
    .map((line) => relative(root, line));
}

/**
 * Links a folder's installed dependencies into its copy. `node_modules` is linked a package at a time, so that tools
 * can keep their caches in it, and so that a monorepo's own packages resolve to the copy.
 */
export function linkDependencies({ root, skipped }: Walk, dir: string): Surroundings & { links: string[] } {
  const installed = skipped.filter(({ reason }) => reason === 'dependencies').map(({ path }) => path);
  const isSource = (real: string): boolean =>
    isWithin(real, root) && !installed.some((path) => isWithin(real, join(root, path)));

  function linkPackages(from: string, to: string): void {
    mkdirSync(to);
    for (const entry of readdirSync(from, { withFileTypes: true })) {
      const [original, link] = [join(from, entry.name), join(to, entry.name)];
      if (CACHES.test(entry.name)) continue;
      if (entry.name.startsWith('@') && entry.isDirectory()) linkPackages(original, link);
      else {
        const real = entry.isSymbolicLink() && existsSync(original) ? realpathSync.native(original) : undefined;
        symlinkSync(real && isSource(real) ? join(dir, relative(root, real)) : original, link);
      }
    }
  }

  const [readOnly, links, sources]: [string[], string[], string[]] = [[], [], []];
  for (const path of installed.filter((one) => existsSync(`${root}/${one}/.`))) {
    // One of these names may be a link to anywhere, which must not become readable because of that.
    const real = realpathSync.native(join(root, path));
    if (existsSync(join(real, 'pyvenv.cfg'))) {
      symlinkSync(real, clearWay(dir, path));
      sources.push(...editableSources(real, root));
    } else if (basename(real) === 'node_modules') linkPackages(real, clearWay(dir, path));
    else continue;
    readOnly.push(real);
    links.push(path);
  }
  const pythonPath = [...new Set(sources)].map((source) => join(dir, source)).join(delimiter);
  return { readOnly, links, env: pythonPath ? { PYTHONPATH: pythonPath } : {} };
}

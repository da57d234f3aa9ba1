import { posix } from 'node:path';
import { unescape as decodeUri } from 'node:querystring';
import type { WrittenLink } from '../documents/document.ts';
import { formatOf } from '../documents/formats.ts';
import type { Link } from './finder.ts';

/** `a/b.py`, `a/b/__init__.py`, `a/b/index.ts` and `a/b/mod.rs` are all the module `a/b`. */
export const moduleOf = (path: string): string =>
  path.replace(/\.\w+$/, '').replace(/(?:^|\/)(?:__init__|index|mod)$/, '');

const join = (...parts: string[]): string => posix.join(...parts).replace(/^\.\/?$|\/$/, '');

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Finds where links and imports lead among `paths`. It reads no build configuration, so aliases go by their tail. */
export function linkResolver(paths: string[]): (file: { path: string; links: WrittenLink[] }) => Link[] {
  const known = new Set(['']);
  const modules = new Map<string, string[]>();
  for (const path of paths.toSorted()) {
    for (let at = path; at !== '.' && !known.has(at); at = posix.dirname(at)) known.add(at);
    if (formatOf(path) !== 'code') continue;
    const name = posix.basename(moduleOf(path));
    if (!modules.get(name)?.push(path)) modules.set(name, [path]);
  }

  /** The module at `wanted` exactly, or the nearest one whose path ends so. */
  function findModule(wanted: string, from: string, exact: boolean): string | undefined {
    const nearness = (path: string): number =>
      sharedLength(path, from) + (posix.extname(path) === posix.extname(from) ? 0.5 : 0) - path.length / 1e4;
    return modules
      .get(posix.basename(wanted))
      ?.filter((path) => moduleOf(path) === wanted || (!exact && moduleOf(path).endsWith(`/${wanted}`)))
      .sort((a, b) => nearness(b) - nearness(a))[0];
  }

  function findImport(target: string, from: string): string | undefined {
    const folder = posix.dirname(from);
    if (/^\.\.?(?:\/|$)/.test(target) && !/\.py[ix]?$/.test(from)) {
      const path = join(folder, target);
      return (
        findModule(path, from, true) ?? findModule(moduleOf(path), from, true) ?? (known.has(path) ? path : undefined)
      );
    }
    if (/\.(?:h|hh|hpp)$/.test(target)) {
      return modules.get(posix.basename(moduleOf(target)))?.find((path) => `/${path}`.endsWith(`/${target}`));
    }
    if (target.includes('/')) return findModule(target.replace(/^[@~#]\/?/, ''), from, false);

    // A dotted name may end in members of the module, which are dropped one by one.
    const dots = /^\.*/.exec(target)?.[0].length ?? 0;
    const names = target.split(/[.:\\]+/).filter(Boolean);
    let base = dots > 0 ? join(folder, '../'.repeat(dots - 1)) : undefined;
    if (names[0] === 'self' || names[0] === 'super')
      base = /\b(?:lib|main)\.rs$/.test(from) ? join(folder) : moduleOf(from);
    while (names[0] === 'self' || names[0] === 'super' || names[0] === 'crate') {
      if (names.shift() === 'super') base = join(base ?? '', '..');
    }
    const inCrate = target.startsWith('crate:');
    for (let count = names.length; count >= (base === undefined ? 1 : 0); count--) {
      const wanted = join(base ?? '', ...names.slice(0, count));
      const path = findModule(wanted, from, base !== undefined);
      // A lone name such as `json` is the standard library's, unless such a module lies at the top.
      if (path && (count > 1 || base !== undefined || inCrate || /^(?:src\/|lib\/)?[^/]+$/.test(moduleOf(path))))
        return path;
    }
    return undefined;
  }

  return ({ path: from, links }) =>
    links.map(({ kind, target, line }) => {
      if (kind === 'import') return { kind, target, line, path: findImport(target, from) ?? null, fragment: null };
      const [, address = '', fragment] = /^([^?#]*)[^#]*(?:#(.*))?/s.exec(target) ?? [];
      const path = address ? join(address.startsWith('/') ? '.' : posix.dirname(from), decodeUri(address)) : from;
      return {
        kind,
        target,
        line,
        path: known.has(path) ? path : null,
        fragment: fragment ? decodeUri(fragment) : null,
      };
    });
}

import { posix } from 'node:path';
import type { FileFacts, Link, Listing } from '../finding/finder.ts';
import type { Problem } from '../protocol.ts';
import { type FrontMatterReader, frontMatterProblems } from './front-matter.ts';

const HAS_FRAGMENTS = /\.(md|mdx|markdown|html?)$/i;
/** A browser or a code host gives these a meaning in any file. */
const ALWAYS_THERE = /^(|top|L\d+(-L\d+)?|:~:.*)$/;

const loosely = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const onlyOne = <T>(found: T[] = []): T | undefined => (found.length === 1 ? found[0] : undefined);
const asAddress = (path: string): string =>
  path.replace(/[\s()#?%<>]/g, (mark) => `%${Buffer.from(mark).toString('hex')}`);

function linkProblems({ files, skipped }: Listing): Problem[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const byName = new Map<string, string[]>();
  for (const { path } of [...files, ...skipped]) {
    const name = loosely(posix.basename(path));
    if (!byName.get(name)?.push(path)) byName.set(name, [path]);
  }

  function fault(file: FileFacts, { target, path, fragment }: Link): { message: string; to?: string } | undefined {
    const [, written = '', rest = ''] = /^([^#?]*)(.*)$/s.exec(target) ?? [];
    if (path === null) {
      // A site may serve any folder as its root, so nothing is evident about an address that starts there.
      const moved =
        !written.startsWith('/') && onlyOne(byName.get(loosely(posix.basename(written).replaceAll('%20', ''))));
      const to = moved ? asAddress(posix.relative(posix.dirname(`/${file.path}`), `/${moved}`)) + rest : undefined;
      return { message: `${target} leads to no file in the folder.`, to };
    }
    const fragments = HAS_FRAGMENTS.test(path) ? byPath.get(path)?.fragments : undefined;
    if (!fragments || fragment === null || ALWAYS_THERE.test(fragment) || fragments.includes(fragment))
      return undefined;
    const meant = onlyOne(fragments.filter((known) => loosely(known) === loosely(fragment)));
    return { message: `${path} has no heading or id "${fragment}".`, to: meant && `${written}#${meant}` };
  }

  return files.flatMap((file) =>
    file.links.flatMap((link): Problem[] => {
      const found = link.kind === 'link' ? fault(file, link) : undefined;
      if (!found) return [];
      const repair = found.to ? { from: link.target, to: found.to } : undefined;
      return [
        { kind: 'broken-link', root: file.root, path: file.path, line: link.line, message: found.message, repair },
      ];
    }),
  );
}

/** One root's problems, by file and line. A repair is given only where there is one evident way. */
export async function checkListing(listing: Listing, read: FrontMatterReader): Promise<Problem[]> {
  const problems = [...linkProblems(listing), ...(await frontMatterProblems(listing.files, read))];
  return problems.toSorted((a, b) => Number(a.path > b.path) - Number(a.path < b.path) || a.line - b.line);
}

/** One file's text with its problems' repairs, and how many of them applied. Every other character stays. */
export function repaired(text: string, problems: Problem[]): { text: string; repairs: number } {
  const lines = text.split('\n');
  let repairs = 0;
  for (const { kind, line, repair } of problems) {
    const before = lines[line - 1];
    if (!repair || before === undefined) continue;
    const literal = repair.from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    // A link's target may also be its label, or part of a longer target on the same line.
    const place =
      kind === 'broken-link' ? `(?<=\\]\\(\\s*<?|\\]:\\s*<?|=["']?)${literal}(?=[\\s)>"']|$)` : `^${literal}`;
    lines[line - 1] = before.replace(new RegExp(place), () => repair.to);
    if (lines[line - 1] !== before) repairs++;
  }
  return { text: lines.join('\n'), repairs };
}

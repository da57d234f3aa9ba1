import { isWithin, type WalkedFile, walkFolder } from '#runtime/folders/walk';
import { LIMITS, MAX_FILE_BYTES } from '../limits.ts';
import { byPath, type Change, type FileVersion, isSame, type Version, versionOf } from '../version.ts';
import { type Baseline, filesIn, isSettled, stampOf } from './baseline.ts';
import { isOrdinary, lookUp, objectionTo, readRegular } from './files.ts';
import { INSTRUCTIONS_FILE, withoutInstructions } from './instructions.ts';

/** Codex's sandbox leaves these behind, empty, when it is killed. */
const PLACEHOLDERS = ['.codex', '.agents', '.aws'];

export interface Scan {
  files: FileVersion[];
  changes: Change[];
  /** What differs from the baseline, and can be neither proposed nor kept: links, secrets and very large files. */
  leftOut: string[];
  /** The changed paths that came from a seed, and not from the folder. */
  seeded: string[];
}

/** Reads a workspace's file without what Sayso added to it. */
export function ownContent(base: string, baseline: () => Baseline): (full: string) => Buffer | undefined {
  return (full) => {
    const bytes = readRegular(full);
    if (full !== `${filesIn(base)}/${INSTRUCTIONS_FILE}`) return bytes;
    return withoutInstructions(bytes, baseline().instructions);
  };
}

/** What a workspace holds now. It reads only the files whose size or times have moved. */
export function scan(base: string, baseline: Baseline, only?: string[]): Scan {
  const dir = filesIn(base);
  const walk = walkFolder(dir, {
    only,
    original: baseline.folder ?? null,
    maxFileBytes: MAX_FILE_BYTES,
    maxFiles: 2 * LIMITS.workspace.files,
  });
  const read = ownContent(base, () => baseline);
  const links = new Set(baseline.links);
  const found: Scan = { files: [], changes: [], leftOut: [], seeded: [] };

  function note(path: string, after: Version | null): void {
    const was = baseline.files.get(path);
    if (after) found.files.push({ path, digest: after.digest, size: after.size, executable: after.executable });
    if (isSame(was, after)) return;
    const before = was ? { digest: was.digest, size: was.size, executable: was.executable } : null;
    found.changes.push({ path, before, after });
    if (was?.source === null) found.seeded.push(path);
  }

  function reread({ path, mode }: WalkedFile): void {
    const bytes = objectionTo(path) ? undefined : read(`${dir}/${path}`);
    const isNew = !baseline.files.has(path);
    const isEmpty = bytes?.length === 0;
    if (isNew && isEmpty && PLACEHOLDERS.includes(path)) return;
    if (isNew && path === INSTRUCTIONS_FILE && baseline.instructions && (isEmpty || links.has(path))) return;
    if (bytes && !links.has(path)) note(path, versionOf(bytes, mode));
    else found.leftOut.push(path);
  }

  function look(file: WalkedFile): void {
    const was = baseline.files.get(file.path);
    if (was?.copy === stampOf(file) && isSettled(file, baseline.writtenAt)) note(file.path, was);
    else reread(file);
  }

  walk.files.forEach(look);
  const walked = new Set(walk.files.map(({ path }) => path));
  for (const path of baseline.files.keys()) {
    if (walked.has(path) || (only && !only.some((chosen) => isWithin(path, chosen)))) continue;
    // A file that a new rule ignores, or that a link has replaced, has not been deleted.
    const stat = lookUp(dir, path);
    if (!stat || stat.isDirectory()) note(path, null);
    else if (isOrdinary(stat)) look({ ...stat, path });
    else found.leftOut.push(path);
  }
  const unwanted = walk.skipped.filter(
    ({ reason }) => !['ignored', 'dependencies', 'version-control'].includes(reason),
  );
  for (const { path } of [...unwanted, ...walk.links]) {
    if (!links.has(path) && !PLACEHOLDERS.includes(path)) found.leftOut.push(path);
  }
  if (!only) found.leftOut.push(...baseline.links.filter((path) => !lookUp(dir, path)));
  return { ...found, changes: found.changes.sort(byPath), leftOut: [...new Set(found.leftOut)] };
}

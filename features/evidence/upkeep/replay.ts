import { sql } from 'kysely';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { messageOf } from '#protocol/index';
import { sha256 } from '#runtime/sha256';
import type { Replay } from '../protocol.ts';
import { type Shelf, search } from '../shelf.ts';

type FoundFile = { path: string; fileDigest: string };

const COMPARED_PASSAGES = 10;
const KEPT_QUERIES = 1000;

/** The files that a query finds, best first. Among several roots, a path includes its root. */
async function filesFound(shelf: Shelf, text: string): Promise<FoundFile[]> {
  const { passages } = await search(shelf, { text, limit: COMPARED_PASSAGES });
  const named = passages.map(
    ({ root, path, fileDigest }) => [shelf.roots.length > 1 ? `${root}/${path}` : path, fileDigest] as const,
  );
  return [...new Map(named)].map(([path, fileDigest]) => ({ path, fileDigest }));
}

export async function recordQuery(db: Db, shelf: Shelf, text: string): Promise<void> {
  const roots = shelf.roots.map(({ path }) => path);
  await sql`
    insert into evidence_queries (key, roots, text, files)
    values (${sha256(JSON.stringify([roots, text]))}, ${roots}, ${text}, ${json(await filesFound(shelf, text))})
    on conflict (key) do update set files = excluded.files, recorded_at = now()`.execute(db);
  await sql`
    delete from evidence_queries
    where key in (select key from evidence_queries order by recorded_at desc offset ${KEPT_QUERIES})`.execute(db);
}

function compare(before: FoundFile[], now: FoundFile[]): Omit<Replay, 'roots' | 'text' | 'recordedAt'> {
  const earlier = new Map(before.map(({ path, fileDigest }) => [path, fileDigest]));
  const paths = (files: FoundFile[]): string[] => files.map(({ path }) => path);
  const [was, is] = [before[0]?.path, now[0]?.path];
  return {
    miss: now.length === 0,
    missedBefore: before.length === 0,
    gained: paths(now).filter((path) => !earlier.has(path)),
    lost: paths(before).filter((path) => !paths(now).includes(path)),
    edited: paths(now.filter(({ path, fileDigest }) => (earlier.get(path) ?? fileDigest) !== fileDigest)),
    first: was && is && was !== is ? { before: was, now: is } : undefined,
  };
}

/** Runs the recorded queries again, oldest first. The records stay as they are. */
export async function replayQueries(
  db: Db,
  { root, open }: { root?: string; open(roots: string[]): Promise<Shelf> },
): Promise<Replay[]> {
  const { rows } = await sql<{ roots: string[]; text: string; files: FoundFile[]; at: Date }>`
    select roots, text, files, recorded_at as at from evidence_queries
    where ${root === undefined ? sql`true` : sql`${root} = any(roots)`} order by recorded_at`.execute(db);
  const replays: Replay[] = [];
  for (const { roots, text, files, at } of rows) {
    const shelf = await open(roots).catch(messageOf);
    const [now, error] = typeof shelf === 'string' ? [[], shelf] : [await filesFound(shelf, text)];
    replays.push({ roots, text, recordedAt: at.toISOString(), ...compare(files, now), error });
  }
  return replays;
}

export async function forgetQueries(db: Db, root: string): Promise<number> {
  const { rows } = await sql`delete from evidence_queries where ${root} = any(roots) returning key`.execute(db);
  return rows.length;
}

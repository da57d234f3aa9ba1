import { randomUUID } from 'node:crypto';
import type { Db } from '#db/database';
import { json } from '#db/storable';
import { refuse, tryOr } from '#protocol/index';
import { parseInput } from '#protocol/parse';
import { sha256 } from '#runtime/sha256';
import { openSnapshot } from '../data/snapshot.ts';
import { planFor } from '../outline.ts';
import { type StoreTest, storeNameSchema } from '../protocol.ts';
import { readRecords, readRevision, standingOf } from '../records.ts';
import type { StoreParts } from '../roster.ts';
import { sourceFiles } from '../source.ts';
import { parseManifest } from '../store-json.ts';
import type { Candidate } from '../types.ts';
import { examine } from './checks.ts';

const KEPT_RECEIPTS = 50;

async function baseOf(db: Db, candidate: Candidate, latest: number | null): Promise<number | null> {
  const { name, basedOn, origin } = candidate;
  if (basedOn !== 'latest' && basedOn !== 'by-origin') return basedOn;
  if (latest === null || basedOn === 'latest') return latest;
  return (await readRevision(db, { name, revision: latest }, 'origin')).origin === origin ? latest : null;
}

/** Tests a Store. If it passes, the receipt is stored with the very build that was tested, for publishing to copy. */
export async function testStore(parts: StoreParts, candidate: Candidate, signal?: AbortSignal): Promise<StoreTest> {
  const { db, sandbox, catalog } = parts;
  const files = sourceFiles(candidate.files);
  // A manifest that cannot be read fails the first check, under the name that was given.
  const name = parseInput(storeNameSchema, tryOr(() => parseManifest(files['store.json']).name) ?? candidate.name);
  if (parts.isServer?.(name)) refuse(`An MCP server is called ${name}. Give the Store another "name" in store.json.`);
  const digest = sha256(JSON.stringify(files));
  const records = await readRecords(db);
  const standing = standingOf(records, name);
  const { version, latest } = standing;
  const basedOn = await baseOf(db, { ...candidate, name }, latest);
  const hasData = records.some((record) => record.name === name && (record.bytes > 0 || version > 0));
  const { checks, built } = await examine({
    sandbox,
    store: name,
    files,
    current: hasData ? { rows: openSnapshot(db, { store: name, version, isLoose: true }), version } : undefined,
    // Revisions of tasks are numbered by each host, so those that an installed Store saw elsewhere mean nothing here.
    see: (edits) => catalog.see(edits, { anyRevision: candidate.basedOn === 'latest' }),
    signal,
  });
  const test = { id: randomUUID(), name, digest, basedOn, checks };
  if (!built) return { ...test, passed: false, plan: null };

  const { outline, program, panel } = built;
  const texts = { outline: json(outline), program: json(program), files: json(files), panel };
  await db
    .insertInto('storeTests')
    .values({ id: test.id, store: name, basedOn, digest, origin: candidate.origin, ...texts })
    .execute();
  const newest = db.selectFrom('storeTests').select('id').orderBy('position', 'desc').limit(KEPT_RECEIPTS);
  await db.deleteFrom('storeTests').where('id', 'not in', newest).execute();
  return { ...test, passed: true, plan: planFor(standing, outline) };
}

import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Db } from '#db/database';
import { SKETCH } from './passage-vectors.ts';

/** A copy of one scope's sketches. It may still hold nodes that have been deleted. */
export interface Sketches {
  blocks: Int32Array[];
  nodes: number;
  serial: number;
}

const NODES_PER_PAGE = 2000;
const SMALL_BLOCK_WORDS = 1000 * SKETCH.words;
const KEPT_SCOPES = 48;

const copies = new LRUCache<string, Sketches>({ max: KEPT_SCOPES });

function append({ blocks }: Sketches, base64: string): void {
  const bytes = Buffer.from(base64, 'base64');
  const head = (blocks.at(-1)?.length ?? Infinity) < SMALL_BLOCK_WORDS ? (blocks.pop() as Int32Array) : [];
  const block = new Int32Array(head.length + bytes.length / 4);
  block.set(head);
  bytes.copy(new Uint8Array(block.buffer), head.length * 4);
  blocks.push(block);
}

/**
 * The scope's sketches, brought up to date with what any host has stored. The session is part of the key because the
 * scope of shared facts has the same name in every database.
 */
export async function currentSketches(
  db: Db,
  { model, sessionId, scope }: { model: string; sessionId: string; scope: string },
): Promise<Sketches> {
  const key = `${model} ${sessionId} ${scope}`;
  const copy = copies.get(key) ?? { blocks: [], nodes: 0, serial: 0 };
  copies.set(key, copy);
  for (;;) {
    const after = copy.serial;
    const { rows } = await sql<{ last: number; nodes: number; sketches: string | null }>`
      select * from memory_sketches(${model}, ${scope}, ${after}, ${NODES_PER_PAGE})`.execute(db);
    const [page] = rows;
    if (!page?.sketches) return copy;
    // Another search got there first. Sharing its query instead could mean waiting for it inside a transaction.
    if (copy.serial !== after) continue;
    append(copy, page.sketches);
    copy.nodes += page.nodes;
    copy.serial = page.last;
    if (page.nodes < NODES_PER_PAGE) return copy;
  }
}

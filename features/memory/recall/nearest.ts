import { setImmediate } from 'node:timers/promises';
import { SKETCH } from './passage-vectors.ts';

const { words: WORDS, signs: SIGNS, position: POSITION, minute: MINUTE, isReply: IS_REPLY } = SKETCH;
/** About a millisecond's work, after which the event loop gets a turn, since it may carry audio. */
const WORDS_PER_SLICE = 60_000 * WORDS;

interface NearestOptions {
  signs: Int32Array;
  most: number;
  fromMinute?: number;
  toMinute?: number;
  /** Added to a reply's distance, in bits. */
  replyHandicap?: number;
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Adds the block's nodes that are within `bound` to `best`. */
function scan(block: Int32Array, options: NearestOptions, bound: number, best: Map<number, number>): void {
  const { signs, fromMinute = -(2 ** 31), toMinute = 2 ** 31 - 1, replyHandicap = 0 } = options;
  for (let at = 0; at < block.length; at += WORDS) {
    const minute = block[at + MINUTE] as number;
    if (minute < fromMinute || minute > toMinute) continue;
    let distance = (block[at + IS_REPLY] as number) * replyHandicap;
    for (let i = 0; i < WORDS - SIGNS; i++)
      distance += bitCount((block[at + SIGNS + i] as number) ^ (signs[i] as number));
    if (distance > bound) continue;
    const position = block[at + POSITION] as number;
    if (position > 0) best.set(position, Math.min(distance, best.get(position) ?? distance));
  }
}

/** The positions of the nodes with the nearest sketches, nearest first, and then newest first. Every one is compared. */
export async function nearest(blocks: Int32Array[], options: NearestOptions): Promise<number[]> {
  let ranked: [position: number, distance: number][] = [];
  let scanned = 0;
  for (const block of blocks) {
    const best = new Map(ranked);
    scan(block, options, ranked[options.most - 1]?.[1] ?? 2 ** 30, best);
    ranked = [...best].sort((a, b) => a[1] - b[1] || b[0] - a[0]).slice(0, options.most);
    scanned += block.length;
    if (scanned < WORDS_PER_SLICE) continue;
    scanned = 0;
    await setImmediate();
  }
  return ranked.map(([position]) => position);
}

/** Blanks the sketches of nodes that are gone. */
export function drop(blocks: Int32Array[], positions: Set<number>): void {
  for (const block of blocks) {
    for (let at = 0; at < block.length; at += WORDS) {
      if (positions.has(block[at + POSITION] as number)) block.fill(0, at, at + WORDS);
    }
  }
}

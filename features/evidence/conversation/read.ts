import { paginate } from '#agent/tools/pages';
import type { Shelf } from '../shelf.ts';
import type { FileName } from './files.ts';
import { partsOf, type Room } from './room.ts';
import { partOf, type Shown } from './shown.ts';

const MIN_TEXT_BYTES = 40;
/** What a listed file takes beside its path: the JSON around it, and its first words. */
const ENTRY_BYTES = 60;

/** A passage in pieces that each fit a number of bytes. */
function piecesOf(room: Room, passage: Shown, bytes: number): Shown[] {
  if (room.sizeOf(passage) <= bytes) return [passage];
  const pieces: Shown[] = [];
  let { startLine } = passage;
  for (const text of paginate(passage.text, Math.max(MIN_TEXT_BYTES, bytes - room.sizeOf({ ...passage, text: '' })))) {
    const piece = partOf({ ...passage, text, startLine }, 0, text.length);
    pieces.push(piece);
    startLine = piece.endLine;
  }
  return pieces;
}

/** A file's text, in parts that each fill the room. */
export async function inParts(room: Room, shelf: Shelf, file: FileName): Promise<Shown[][]> {
  const bytes = room.left();
  const parts: Shown[][] = [];
  let left = 0;
  for (const piece of (await partsOf(shelf, file)).flatMap((part) => piecesOf(room, part, bytes))) {
    if (room.sizeOf(piece) > left) {
      parts.push([]);
      left = bytes;
    }
    parts.at(-1)?.push(piece);
    left -= room.sizeOf(piece);
  }
  return parts;
}

/** Shares the room among the starts of these files, so that a summary leaves none out. It counts those that it showed whole. */
export async function openingsInto(room: Room, shelf: Shelf, files: FileName[]): Promise<number> {
  const texts = await Promise.all(files.map((file) => partsOf(shelf, file)));
  const sizeOf = (parts: Shown[]): number => parts.reduce((sum, part) => sum + room.sizeOf(part), 0);
  // What a short file leaves of its share goes to the longer ones.
  const shortestFirst = texts.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  let whole = 0;
  for (const [index, parts] of shortestFirst.entries()) {
    const share = room.left() / (files.length - index);
    const [first] = parts;
    if (!first || sizeOf(parts) <= share) {
      room.taken.push(...parts);
      whole++;
      continue;
    }
    const untitled = { ...first, title: '' };
    const [start = ''] = paginate(
      first.text.slice(0, share),
      Math.max(1, share - room.sizeOf({ ...untitled, text: '' })),
    );
    room.taken.push(partOf(untitled, 0, start === first.text ? start.length : start.search(/\s+\S*$|$/)));
  }
  room.taken.sort((a, b) => (a.root + a.path).localeCompare(b.root + b.path));
  return whole;
}

/** How many of these files have room for their name and a few words. */
export function countFitting(room: Room, files: FileName[]): number {
  let left = room.left();
  const over = files.findIndex(({ path }) => {
    left -= Buffer.byteLength(path) + ENTRY_BYTES;
    return left < 0;
  });
  return over < 0 ? files.length : Math.max(1, over);
}

import { isUtf8 } from 'node:buffer';
import { structuredPatch } from 'diff';
import type { FileDiff } from '../protocol.ts';
import { type Blobs, type Change, changedFile, type Version } from '../version.ts';

const MAX_SHOWN_CHARACTERS = 2_000_000;
/** Beyond this, finding the shortest diff is slow, and the file is shown as replaced. */
const MAX_EDITED_LINES = 1500;
/** They would hide or reorder what the user is asked to approve. */
const UNSEEN = /(?![\t]|\r$)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export const textOf = (bytes: Uint8Array): string | undefined =>
  isUtf8(bytes) && !bytes.includes(0) ? Buffer.from(bytes).toString() : undefined;

const visible = (line: string): string =>
  line.replace(UNSEEN, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

function hunksOf(before: string, after: string): FileDiff['hunks'] {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_EDITED_LINES });
  if (patch) return patch.hunks;
  const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : []);
  const marked = (text: string, mark: string): string[] => linesOf(text).map((line) => mark + line);
  const [removed, added] = [marked(before, '-'), marked(after, '+')];
  return [{ oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: removed.concat(added) }];
}

export function diffOf({ changes, blobs }: { changes: Change[]; blobs: Blobs }): FileDiff[] {
  let room = MAX_SHOWN_CHARACTERS;
  const bytesOf = (version: Version | null): Uint8Array | undefined =>
    version ? blobs.get(version.digest) : new Uint8Array();
  return changes.map((change) => {
    const { before, after } = change;
    const only = (note: string): FileDiff => ({ ...changedFile(change), note, hunks: [] });
    const [old, now] = [bytesOf(before), bytesOf(after)];
    if (!old || !now) return only('This file changed in the folder while the work was done.');
    const [oldText, newText] = [textOf(old), textOf(now)];
    if (oldText === undefined || newText === undefined)
      return only(`Not text: ${old.length} bytes become ${now.length}.`);
    const hunks = room > 0 ? hunksOf(oldText, newText) : [];
    const length = hunks.reduce((sum, { lines }) => sum + lines.join('').length + lines.length, 0);
    if (length > MAX_SHOWN_CHARACTERS) return only(`Too long to show: ${old.length} bytes become ${now.length}.`);
    if (room <= 0) return only('There is no room to show it. Ask for this file by itself.');
    room -= length;
    const modeChanges = after && after.executable !== (before?.executable ?? false);
    const [wasCrlf, isCrlf] = [oldText.includes('\r\n'), newText.includes('\r\n')];
    const endingsChange = wasCrlf !== isCrlf && oldText.includes('\n') && newText.includes('\n');
    const notes = [
      modeChanges && (after.executable ? 'Made executable.' : 'No longer executable.'),
      endingsChange && `Line endings become ${isCrlf ? 'CRLF' : 'LF'}.`,
    ];
    const note = notes.filter(Boolean).join(' ') || null;
    return { ...changedFile(change), note, hunks: hunks.map((hunk) => ({ ...hunk, lines: hunk.lines.map(visible) })) };
  });
}

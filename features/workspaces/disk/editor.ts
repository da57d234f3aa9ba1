import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { refuse } from '#protocol/index';
import { walkFolder } from '#runtime/folders/walk';
import type { Content } from '../types.ts';
import { textOf } from './diff.ts';
import { reach, readAt, readRegular } from './files.ts';
import { flush } from './flush.ts';
import { type Position, pageOf, type TextPage } from './text-page.ts';

const MAX_LISTED_FILES = 300;
const MAX_MATCHES = 60;
const MAX_MATCH_CHARACTERS = 200;
const MAX_SEARCHED_BYTES = 2_000_000;

interface At {
  dir: string;
  path: string;
}

function textAt({ dir, path }: At): string {
  const file = readAt(dir, path) ?? refuse(`There is no file ${path}.`);
  return textOf(file.bytes) ?? refuse(`${path} is not a text file.`);
}

function write({ dir, path, text }: At & { text: Content }): void {
  const was = reach(dir, path);
  if (was?.isFile() === false) refuse(`${path} is not a file.`);
  mkdirSync(dirname(`${dir}/${path}`), { recursive: true });
  // It is staged beside the workspace, so that a crash leaves the old text or the new, and no stray file.
  const staged = `${dir}.staged`;
  rmSync(staged, { force: true });
  writeFileSync(staged, text, { flush: true });
  if (was) chmodSync(staged, was.mode);
  renameSync(staged, `${dir}/${path}`);
  flush(dir, [path]);
}

/** A model writes bare line feeds whatever the file has. */
const withCrlf = (text: string): string => text.replace(/\r?\n/g, '\r\n');

const filesUnder = ({ dir, path }: At) => walkFolder(dir, { only: path ? [path] : undefined, original: null }).files;

/** What the file tools do to a workspace's files. An empty `path` is the whole workspace. */
export const editor = {
  listFiles(at: At): { paths: string[]; total: number } {
    const depthOf = (path: string): number => path.split('/').length;
    const paths = filesUnder(at).map(({ path }) => path);
    const nearest = paths.sort((one, other) => depthOf(one) - depthOf(other)).slice(0, MAX_LISTED_FILES);
    return { paths: nearest.sort(), total: paths.length };
  },

  readText: (at: At & Position & { bytes: number }): TextPage =>
    pageOf(textAt(at), at) ?? refuse(`${at.path} has no line ${at.line}${at.column > 1 ? ' that long' : ''}.`),

  /** `tooLarge` counts the files that were not searched. */
  searchText(at: At & { text: string }): { matches: string[]; more: boolean; tooLarge: number } {
    const files = filesUnder(at);
    const searched = files.filter(({ size }) => size <= MAX_SEARCHED_BYTES);
    const tooLarge = files.length - searched.length;
    const wanted = at.text.toLowerCase();
    const matches: string[] = [];
    for (const { path } of searched) {
      const text = textOf(readRegular(`${at.dir}/${path}`));
      if (!text?.toLowerCase().includes(wanted)) continue;
      for (const [index, line] of text.split('\n').entries()) {
        const column = line.toLowerCase().indexOf(wanted);
        if (column < 0) continue;
        if (matches.length === MAX_MATCHES) return { matches, more: true, tooLarge };
        const start = Math.max(0, column - MAX_MATCH_CHARACTERS / 2);
        matches.push(`${path}:${index + 1}: ${line.slice(start, start + MAX_MATCH_CHARACTERS).trim()}`);
      }
    }
    return { matches, more: false, tooLarge };
  },

  writeFile: write,

  /** A file whose lines all end in CRLF keeps that. */
  writeText(at: At & { text: string }): void {
    const was = readAt(at.dir, at.path)?.bytes.toString('latin1') ?? '';
    write({ ...at, text: was.includes('\r\n') && !/(?<!\r)\n/.test(was) ? withCrlf(at.text) : at.text });
  },

  replaceText(at: At & { find: string; replacement: string }): void {
    const text = textAt(at);
    const isCrlf = text.includes('\r\n') && !(/[^\r]\n/.test(at.find) && text.includes(at.find));
    const inStyle = (part: string): string => (isCrlf ? withCrlf(part) : part);
    const parts = text.split(inStyle(at.find));
    if (parts.length === 1) refuse(`${at.path} does not contain that text. Read it, and copy the text exactly.`);
    if (parts.length > 2)
      refuse(`${at.path} contains that text ${parts.length - 1} times. Give more of what is around it.`);
    write({ ...at, text: parts.join(inStyle(at.replacement)) });
  },

  moveFile({ dir, path, to }: At & { to: string }): void {
    if (!reach(dir, path)?.isFile()) refuse(`There is no file ${path}.`);
    if (reach(dir, to)) refuse(`${to} exists already.`);
    mkdirSync(dirname(`${dir}/${to}`), { recursive: true });
    renameSync(`${dir}/${path}`, `${dir}/${to}`);
    flush(dir, [path, to]);
  },

  deleteFile({ dir, path }: At): void {
    if (!reach(dir, path)?.isFile()) refuse(`There is no file ${path}.`);
    rmSync(`${dir}/${path}`);
    flush(dir, [path]);
  },
};

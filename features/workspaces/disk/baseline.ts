import { readFileSync, rmSync, type Stats } from 'node:fs';
import type { Version } from '../version.ts';
import { statOf, writeDurably } from './files.ts';

/** A file's times move in steps, so a write this soon after a look at it may not show in them. */
const TICK_MS = 25;

interface BaseFile extends Version {
  /** How the workspace's copy looked when it was made. Empty if it has been written since. */
  copy: string;
  /** How the folder's file looked. Null for a seeded file, which the folder does not have. */
  source: string | null;
}

/** What a workspace's changes are measured against. It is kept beside `files/`, out of a sandbox's reach. */
export interface Baseline {
  /** What it is a copy of. */
  folder?: string;
  files: Map<string, BaseFile>;
  /** The symbolic links that Sayso made: the folder's own, and those to its dependencies. */
  links: string[];
  instructions: string;
  writtenAt: number;
}

type Look = Pick<Stats, 'size' | 'mtimeMs' | 'ctimeMs'>;

export const filesIn = (base: string): string => `${base}/files`;
const fileIn = (base: string): string => `${base}/baseline.json`;

export const stampOf = ({ size, mtimeMs, ctimeMs }: Look): string => `${size} ${mtimeMs} ${ctimeMs}`;

/** Whether any write after `time` is sure to change this stamp. */
export const isSettled = ({ ctimeMs }: Look, time: number): boolean => ctimeMs < time - TICK_MS;

/** The baseline is written last, so a workspace without one was never finished. */
export const isPrepared = (base: string): boolean => Boolean(statOf(fileIn(base)) && statOf(filesIn(base)));

export function readBaseline(base: string): Baseline {
  const stored: Omit<Baseline, 'files'> & { files: [string, BaseFile][] } = JSON.parse(
    readFileSync(fileIn(base), 'utf8'),
  );
  return { ...stored, files: new Map(stored.files) };
}

export function writeBaseline(base: string, baseline: Baseline): void {
  writeDurably(fileIn(base), JSON.stringify({ ...baseline, files: [...baseline.files], writtenAt: Date.now() }));
}

export const dropBaseline = (base: string): void => rmSync(fileIn(base), { force: true });
